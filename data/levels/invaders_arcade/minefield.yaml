# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/frost
title: Minefield
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: MINEFIELD}}
      - say: {text: "A mine takes every ship round it. Mind the shrapnel.", seconds: 5, portrait: invaders/mine, frames: 4}
  Waves:
    children:
      First:
        position: [200, 48]
        speed_factor: 2.0
        fire_factor: 0.6
        layout: |
          ???.???.???
          ?M?.?M?.?M?
          ???.???.???
          ???.???.???
        legend:
          M: {enemy: invaders/arcade/mine, color: red}
      Second:
        position: [200, 60]
        speed_factor: 2.2
        fire_factor: 0.7
        layout: |
          IIII???IIII
          ?M???M???M?
          ???????????
          ???M???M???
          ???????????
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          M: {enemy: invaders/arcade/mine, color: red}
        children:
          Sway: {type: Oscillate, by: [0, 12], seconds: 3}
