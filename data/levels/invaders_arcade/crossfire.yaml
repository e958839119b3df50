# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/hive
title: Crossfire
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: CROSSFIRE}}
  Waves:
    children:
      First:
        position: [188, 48]
        speed_factor: 2.6
        fire_factor: 1.1
        layout: |
          L??......??L
          ????....????
          ?T???..???T?
          ..????????..
          ....?II?....
          ...??..??...
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          T: {enemy: invaders/arcade/spitter, color: green}
          L: {enemy: invaders/arcade/lancer, color: yellow}
      Second:
        position: [188, 48]
        speed_factor: 2.8
        fire_factor: 1.2
        layout: |
          ?L???TT???L?
          ????????????
          PP????????PP
          ???W????W???
          .??......??.
        legend:
          P: {enemy: invaders/arcade/phantom, color: blue}
          T: {enemy: invaders/arcade/spitter, color: green}
          W: {enemy: invaders/arcade/warden, color: yellow}
          L: {enemy: invaders/arcade/lancer, color: yellow}
      Third:
        position: [188, 48]
        speed_factor: 2.8
        fire_factor: 1.2
        layout: |
          T??..LL..??T
          .???.??.???.
          ..????????..
          ..???II???..
          .???....???.
          T??......??T
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          T: {enemy: invaders/arcade/spitter, color: green}
          L: {enemy: invaders/arcade/lancer, color: yellow}
