# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/tangle
title: False colours
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: FALSE COLOURS}}
      - say: {text: "Chameleons change colour. Wait for the one that joins a chain.", seconds: 5, portrait: invaders/chameleon_green, frames: 4}
  Waves:
    children:
      First:
        position: [200, 48]
        speed_factor: 2.1
        fire_factor: 1.0
        layout: |
          RRR.GGG.YYY
          RCR.GCG.YCY
          RCR.GCG.YCY
          BCB.RCR.GCG
          .C...C...C.
        legend:
          C: {enemy: invaders/arcade/chameleon, color: blue}
      Second:
        position: [200, 48]
        speed_factor: 2.3
        fire_factor: 1.1
        layout: |
          ..???C???..
          .???CCC???.
          ???C?T?C???
          .???CCC???.
          ..???C???..
        legend:
          T: {enemy: invaders/arcade/spitter, color: green}
          C: {enemy: invaders/arcade/chameleon, color: blue}
