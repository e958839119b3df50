# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/storm
title: Live wire
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: LIVE WIRE}}
      - say: {text: "A dynamo strikes along its row. Set it off while the row is full.", seconds: 5, portrait: invaders/dynamo, frames: 4}
  Waves:
    children:
      First:
        position: [200, 48]
        speed_factor: 2.5
        fire_factor: 1.2
        layout: |
          ???Z???Z???
          ???????????
          ?????Z?????
          ??T?????T??
        legend:
          T: {enemy: invaders/arcade/spitter, color: green}
          Z: {enemy: invaders/arcade/dynamo, color: yellow}
      Second:
        position: [200, 48]
        speed_factor: 2.7
        fire_factor: 1.3
        layout: |
          ..L?????L..
          ???Z???Z???
          III?????III
          ??Z?????Z??
          ..???????..
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          L: {enemy: invaders/arcade/lancer, color: yellow}
          Z: {enemy: invaders/arcade/dynamo, color: yellow}
      Third:
        position: [200, 48]
        speed_factor: 2.7
        fire_factor: 1.3
        layout: |
          ......??Z??
          ....??T???.
          ..???Z???..
          ???Z???....
          ...??D???..
          .???Z??....
        legend:
          D: {enemy: invaders/arcade/diver, color: red}
          T: {enemy: invaders/arcade/spitter, color: green}
          Z: {enemy: invaders/arcade/dynamo, color: yellow}
        children:
          Orders: {scene: invaders/arcade/orders}
