# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/hive
title: Ghost fleet
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: GHOST FLEET}}
      - say: {text: "Shots pass through a faded phantom. A chain still takes it.", seconds: 5, portrait: invaders/phantom, frames: 4}
  Waves:
    children:
      First:
        position: [200, 48]
        speed_factor: 2.5
        fire_factor: 1.2
        layout: |
          ?P?P?P?P?P?
          ???????????
          ???????????
          PBP??P??PBP
        legend:
          P: {enemy: invaders/arcade/phantom, color: blue}
      Second:
        position: [200, 60]
        speed_factor: 2.7
        fire_factor: 1.3
        layout: |
          ..PPP?PPP..
          .?P?????P?.
          ???????????
          ??T?????T??
          P?P?P?P?P?P
        legend:
          P: {enemy: invaders/arcade/phantom, color: blue}
          T: {enemy: invaders/arcade/spitter, color: green}
        children:
          Sway: {type: Oscillate, by: [0, 12], seconds: 3}
      Third:
        position: [200, 48]
        speed_factor: 2.7
        fire_factor: 1.3
        layout: |
          ..???T???..
          .?????????.
          ??PP???PP??
          ??PP?L?PP??
          ???????????
          P.P.P.P.P.P
        legend:
          P: {enemy: invaders/arcade/phantom, color: blue}
          T: {enemy: invaders/arcade/spitter, color: green}
          L: {enemy: invaders/arcade/lancer, color: yellow}
