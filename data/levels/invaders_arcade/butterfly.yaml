# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/tangle
title: Butterfly
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: BUTTERFLY}}
  Waves:
    children:
      First:
        position: [200, 60]
        speed_factor: 2.4
        fire_factor: 1.2
        layout: |
          ???.D.D.???
          ?C??.I.??C?
          ?????I?????
          .????I????.
          ?C??.I.??C?
          ???.....???
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          D: {enemy: invaders/arcade/diver, color: red}
          C: {enemy: invaders/arcade/chameleon, color: blue}
        children:
          Circle: {type: Orbit, radius: 14, speed: 110}
          Orders: {scene: invaders/arcade/orders}
      Second:
        position: [200, 60]
        speed_factor: 2.6
        fire_factor: 1.3
        layout: |
          DD???.???DD
          ?CC??T??CC?
          ???????????
          ..???M???..
          .??C...C??.
        legend:
          D: {enemy: invaders/arcade/diver, color: red}
          M: {enemy: invaders/arcade/mine, color: red}
          T: {enemy: invaders/arcade/spitter, color: green}
          C: {enemy: invaders/arcade/chameleon, color: blue}
        children:
          Circle: {type: Orbit, radius: 14, speed: 110}
          Orders: {scene: invaders/arcade/orders}
