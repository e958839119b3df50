# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/hive
title: Death's head
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: DEATH'S HEAD}}
  Waves:
    children:
      First:
        position: [200, 48]
        speed_factor: 2.7
        fire_factor: 1.1
        layout: |
          ..???????..
          .?I?????I?.
          ??..???..??
          ??MM???MM??
          .????.????.
          ..S?S?S?S..
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          M: {enemy: invaders/arcade/mine, color: red}
          S: {enemy: invaders/arcade/splitter, color: green}
      Second:
        position: [200, 60]
        speed_factor: 2.9
        fire_factor: 1.1
        layout: |
          D....L....D
          ??..???..??
          ?P??T?T??P?
          .?????????.
          ??I?M?M?I??
          ?...?W?...?
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          P: {enemy: invaders/arcade/phantom, color: blue}
          D: {enemy: invaders/arcade/diver, color: red}
          M: {enemy: invaders/arcade/mine, color: red}
          T: {enemy: invaders/arcade/spitter, color: green}
          W: {enemy: invaders/arcade/warden, color: yellow}
          L: {enemy: invaders/arcade/lancer, color: yellow}
        children:
          Orders: {scene: invaders/arcade/orders}
          Sway: {type: Oscillate, by: [0, 12], seconds: 3}
      Third:
        position: [200, 60]
        speed_factor: 2.9
        fire_factor: 1.2
        layout: |
          ?T.......T?
          ????...????
          ..??SMS??..
          ..??III??..
          ????...????
          ?D.......D?
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          D: {enemy: invaders/arcade/diver, color: red}
          M: {enemy: invaders/arcade/mine, color: red}
          S: {enemy: invaders/arcade/splitter, color: green}
          T: {enemy: invaders/arcade/spitter, color: green}
        children:
          Orders: {scene: invaders/arcade/orders}
          Sway: {type: Oscillate, by: [0, 12], seconds: 3}
