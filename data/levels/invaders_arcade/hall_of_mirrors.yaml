# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/storm
title: Hall of mirrors
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: HALL OF MIRRORS}}
      - say: {text: "A mirror sends your shot back. Chain into it, or fire and move.", seconds: 5, portrait: invaders/mirror_ship, frames: 4}
  Waves:
    children:
      First:
        position: [200, 48]
        speed_factor: 2.6
        fire_factor: 1.1
        layout: |
          ???????????
          ???????????
          ?R??RRR??R?
          XRX?X.X?XRX
        legend:
          X: {enemy: invaders/arcade/mirror, color: red}
      Second:
        position: [200, 60]
        speed_factor: 2.8
        fire_factor: 1.2
        layout: |
          X????X????X
          ?X??X?X??X?
          ??XX?T?XX??
          ???????????
        legend:
          T: {enemy: invaders/arcade/spitter, color: green}
          X: {enemy: invaders/arcade/mirror, color: red}
        children:
          Sway: {type: Oscillate, by: [0, 12], seconds: 3}
      Third:
        position: [200, 48]
        speed_factor: 2.8
        fire_factor: 1.2
        layout: |
          ..??DDD??..
          .???????Z?.
          ??X?????X??
          .?Z???????.
          ..XXR.RXX..
        legend:
          D: {enemy: invaders/arcade/diver, color: red}
          X: {enemy: invaders/arcade/mirror, color: red}
          Z: {enemy: invaders/arcade/dynamo, color: yellow}
        children:
          Orders: {scene: invaders/arcade/orders}
