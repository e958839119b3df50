# yaml-language-server: $schema=../schema.json
format: 1
# Two fast wings with a gap between them, and only two shields to hide behind.
scene: levels/invaders
title: Pincer
order: 2
children:
  Formation:
    position: [188, 44]
    speed_factor: 1.3
    fire_factor: 1.35
    layout: |
      ????....????
      ?R??....??G?
      RRR?....?GGG
      ?R?......?G?
      ??........??
      Y..........B
  Shield1: {position: [250, 284], strength: 8}
  Shield2: {remove: true}
  Shield3: {remove: true}
  Shield4: {position: [390, 284], strength: 8}
  Sky:
    children:
      Backdrop: {tint: "#b8ffe8"}
