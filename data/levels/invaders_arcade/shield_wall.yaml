# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/ember
title: Shield wall
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: SHIELD WALL}}
      - say: {text: "Shoot when a barrier drops, or chain round it.", seconds: 5, portrait: invaders/warden, frames: 4}
  Waves:
    children:
      First:
        position: [200, 48]
        speed_factor: 2.1
        fire_factor: 1.0
        layout: |
          ???????????
          ???????????
          ???????????
          YWY?YWY?YWY
        legend:
          W: {enemy: invaders/arcade/warden, color: yellow}
      Second:
        position: [200, 48]
        speed_factor: 2.3
        fire_factor: 1.1
        layout: |
          I?I?I?I?I?I
          ???????????
          ???W???W???
          ???????????
          ?W???W???W?
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          W: {enemy: invaders/arcade/warden, color: yellow}
