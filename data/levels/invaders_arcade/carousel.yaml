# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/ember
title: Carousel
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: CAROUSEL}}
  Waves:
    children:
      First:
        position: [212, 60]
        speed_factor: 2.4
        fire_factor: 1.2
        layout: |
          ...DDDD...
          .????????.
          ???....???
          ?S?....?S?
          .????????.
          ...????...
        legend:
          D: {enemy: invaders/arcade/diver, color: red}
          S: {enemy: invaders/arcade/splitter, color: green}
        children:
          Orders: {scene: invaders/arcade/orders}
          Circle: {type: Orbit, radius: 14, speed: 110}
      Second:
        position: [212, 60]
        speed_factor: 2.6
        fire_factor: 1.35
        layout: |
          ..??TT??..
          ??????????
          ??M?II?M??
          ??????????
          ..??SS??..
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          M: {enemy: invaders/arcade/mine, color: red}
          S: {enemy: invaders/arcade/splitter, color: green}
          T: {enemy: invaders/arcade/spitter, color: green}
        children:
          Circle: {type: Orbit, radius: 14, speed: 110}
