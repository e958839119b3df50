# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/ember
title: Citadel
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: CITADEL}}
  Waves:
    children:
      First:
        position: [200, 48]
        speed_factor: 2.4
        fire_factor: 1.25
        layout: |
          I.I.I.I.I.I
          IIII?L?IIII
          ???????????
          ??M?????M??
          ????...????
          ?W??...??W?
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          M: {enemy: invaders/arcade/mine, color: red}
          W: {enemy: invaders/arcade/warden, color: yellow}
          L: {enemy: invaders/arcade/lancer, color: yellow}
      Second:
        position: [200, 48]
        speed_factor: 2.6
        fire_factor: 1.4
        layout: |
          T?.?DDD?.?T
          ??.?????.??
          ???????????
          I?I?????I?I
          ????YWY????
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          D: {enemy: invaders/arcade/diver, color: red}
          T: {enemy: invaders/arcade/spitter, color: green}
          W: {enemy: invaders/arcade/warden, color: yellow}
        children:
          Orders: {scene: invaders/arcade/orders}
