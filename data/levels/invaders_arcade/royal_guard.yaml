# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/hive
title: Royal guard
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: ROYAL GUARD}}
  Waves:
    children:
      First:
        position: [200, 60]
        speed_factor: 2.8
        fire_factor: 1.0
        layout: |
          L?D?T?T?D?L
          ???????????
          I?P?I?I?P?I
          ??S?????S??
          ?W???W???W?
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          P: {enemy: invaders/arcade/phantom, color: blue}
          D: {enemy: invaders/arcade/diver, color: red}
          S: {enemy: invaders/arcade/splitter, color: green}
          T: {enemy: invaders/arcade/spitter, color: green}
          W: {enemy: invaders/arcade/warden, color: yellow}
          L: {enemy: invaders/arcade/lancer, color: yellow}
        children:
          Orders: {scene: invaders/arcade/orders}
          Circle: {type: Orbit, radius: 14, speed: 110}
      Second:
        position: [200, 60]
        speed_factor: 2.8
        fire_factor: 1.0
        layout: |
          D?.?L?L?.?D
          I????T????I
          ?P???M???P?
          ??S??I??S??
          ???????????
          .?W?...?W?.
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          P: {enemy: invaders/arcade/phantom, color: blue}
          D: {enemy: invaders/arcade/diver, color: red}
          M: {enemy: invaders/arcade/mine, color: red}
          S: {enemy: invaders/arcade/splitter, color: green}
          T: {enemy: invaders/arcade/spitter, color: green}
          W: {enemy: invaders/arcade/warden, color: yellow}
          L: {enemy: invaders/arcade/lancer, color: yellow}
        children:
          Orders: {scene: invaders/arcade/orders}
          Circle: {type: Orbit, radius: 14, speed: 110}
      Third:
        position: [200, 48]
        speed_factor: 2.8
        fire_factor: 1.1
        layout: |
          T....L....T
          ??..???..??
          ???D???D???
          ???????????
          ?M??III??M?
          ???W???W???
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          D: {enemy: invaders/arcade/diver, color: red}
          M: {enemy: invaders/arcade/mine, color: red}
          T: {enemy: invaders/arcade/spitter, color: green}
          W: {enemy: invaders/arcade/warden, color: yellow}
          L: {enemy: invaders/arcade/lancer, color: yellow}
        children:
          Orders: {scene: invaders/arcade/orders}
