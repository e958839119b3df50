# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/hive
title: Stampede
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: STAMPEDE}}
  Waves:
    children:
      First:
        position: [200, 48]
        speed_factor: 2.6
        fire_factor: 1.1
        layout: |
          DDD?DDD?DDD
          ?D???D???D?
          ???????????
          ???????????
        legend:
          D: {enemy: invaders/arcade/diver, color: red}
        children:
          Orders: {scene: invaders/arcade/rush}
      Second:
        position: [188, 48]
        speed_factor: 2.8
        fire_factor: 1.2
        layout: |
          D?D?D??D?D?D
          ????????????
          ?S???MM???S?
          ????????????
          ..DD....DD..
        legend:
          D: {enemy: invaders/arcade/diver, color: red}
          M: {enemy: invaders/arcade/mine, color: red}
          S: {enemy: invaders/arcade/splitter, color: green}
        children:
          Orders: {scene: invaders/arcade/rush}
      Third:
        position: [200, 48]
        speed_factor: 2.8
        fire_factor: 1.2
        layout: |
          DD.......DD
          ?DD.....DD?
          ??DD?T?DD??
          .?????????.
          ..???????..
          ...?I?I?...
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          D: {enemy: invaders/arcade/diver, color: red}
          T: {enemy: invaders/arcade/spitter, color: green}
        children:
          Orders: {scene: invaders/arcade/rush}
