# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/ember
title: Spit and run
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: SPIT AND RUN}}
      - say: {text: "Spitters swell, then aim at you. Keep moving.", seconds: 5, portrait: invaders/spitter, frames: 4}
  Waves:
    children:
      First:
        position: [188, 48]
        speed_factor: 2.2
        fire_factor: 1.05
        layout: |
          ?T??....??T?
          ????....????
          ????....????
          ????....????
          .??......??.
        legend:
          T: {enemy: invaders/arcade/spitter, color: green}
      Second:
        position: [188, 60]
        speed_factor: 2.4
        fire_factor: 1.2
        layout: |
          D???T??T???D
          ????????????
          ..????????..
          ..??I??I??..
          ....????....
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          D: {enemy: invaders/arcade/diver, color: red}
          T: {enemy: invaders/arcade/spitter, color: green}
        children:
          Orders: {scene: invaders/arcade/orders}
          Sway: {type: Oscillate, by: [0, 12], seconds: 3}
