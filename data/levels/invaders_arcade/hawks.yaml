# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/frost
title: Hawks
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: HAWKS}}
      - say: {text: "Divers swoop. Step aside, or shoot one in flight.", seconds: 5, portrait: invaders/diver, frames: 4}
  Waves:
    children:
      First:
        position: [200, 48]
        speed_factor: 1.9
        fire_factor: 0.55
        layout: |
          D.........D
          ?D.......D?
          ???D...D???
          .????D????.
          ..???????..
          ....???....
        legend:
          D: {enemy: invaders/arcade/diver, color: red}
        children:
          Orders: {scene: invaders/arcade/orders}
      Second:
        position: [200, 48]
        speed_factor: 2.1
        fire_factor: 0.65
        layout: |
          DD??DDD??DD
          ???????????
          ???????????
          .??I???I??.
          ..?.....?..
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          D: {enemy: invaders/arcade/diver, color: red}
        children:
          Orders: {scene: invaders/arcade/orders}
