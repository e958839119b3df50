# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/storm
title: Meteor shower
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: METEOR SHOWER}}
      - say: {text: "Meteors fall through everything. Shoot them, or step aside.", seconds: 5, portrait: invaders/meteor, frames: 4}
  Meteors: {scene: invaders/arcade/meteors}
  Waves:
    children:
      First:
        position: [200, 48]
        speed_factor: 2.6
        fire_factor: 0.9
        layout: |
          ???.....???
          ?Z??...??Z?
          ???????????
          .?????????.
          ...??M??...
        legend:
          M: {enemy: invaders/arcade/mine, color: red}
          Z: {enemy: invaders/arcade/dynamo, color: yellow}
      Second:
        position: [200, 48]
        speed_factor: 2.8
        fire_factor: 1.0
        layout: |
          ??..???..??
          ?M..?Z?..M?
          ??..???..??
          ??..???..??
          II..III..II
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          M: {enemy: invaders/arcade/mine, color: red}
          Z: {enemy: invaders/arcade/dynamo, color: yellow}
      Third:
        position: [200, 48]
        speed_factor: 2.8
        fire_factor: 1.0
        layout: |
          T?????????T
          .???X?X???.
          ..???Z???..
          ...?????...
          ....???....
        legend:
          T: {enemy: invaders/arcade/spitter, color: green}
          X: {enemy: invaders/arcade/mirror, color: red}
          Z: {enemy: invaders/arcade/dynamo, color: yellow}
