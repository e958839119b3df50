# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/storm
title: Cyclone
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: CYCLONE}}
  Waves:
    children:
      First:
        position: [200, 60]
        speed_factor: 2.7
        fire_factor: 1.1
        layout: |
          ..??????D..
          .???.......
          ???.?Z?.???
          ???.?L?.???
          .......???.
          ..D??????..
        legend:
          D: {enemy: invaders/arcade/diver, color: red}
          L: {enemy: invaders/arcade/lancer, color: yellow}
          Z: {enemy: invaders/arcade/dynamo, color: yellow}
        children:
          Circle: {type: Orbit, radius: 14, speed: 110}
          Orders: {scene: invaders/arcade/orders}
      Second:
        position: [200, 60]
        speed_factor: 2.9
        fire_factor: 1.1
        layout: |
          .??P???P??.
          ???.....???
          ?Z?.CCC.?Z?
          ???.....???
          .??X???X??.
        legend:
          P: {enemy: invaders/arcade/phantom, color: blue}
          C: {enemy: invaders/arcade/chameleon, color: blue}
          X: {enemy: invaders/arcade/mirror, color: red}
          Z: {enemy: invaders/arcade/dynamo, color: yellow}
        children:
          Circle: {type: Orbit, radius: 14, speed: 110}
      Third:
        position: [200, 60]
        speed_factor: 2.9
        fire_factor: 1.2
        layout: |
          D???...???D
          .????T????.
          ..??CZC??..
          .????X????.
          ????...????
        legend:
          D: {enemy: invaders/arcade/diver, color: red}
          T: {enemy: invaders/arcade/spitter, color: green}
          C: {enemy: invaders/arcade/chameleon, color: blue}
          X: {enemy: invaders/arcade/mirror, color: red}
          Z: {enemy: invaders/arcade/dynamo, color: yellow}
        children:
          Circle: {type: Orbit, radius: 14, speed: 110}
          Orders: {scene: invaders/arcade/orders}
