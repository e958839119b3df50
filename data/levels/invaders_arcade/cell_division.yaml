# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/frost
title: Cell division
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: CELL DIVISION}}
      - say: {text: "Splitters burst into droplets. Stay right under them.", seconds: 5, portrait: invaders/splitter, frames: 4}
  Waves:
    children:
      First:
        position: [200, 48]
        speed_factor: 2.1
        fire_factor: 0.65
        layout: |
          ...?????...
          .????S????.
          ??S?????S??
          .?????????.
          ...??S??...
        legend:
          S: {enemy: invaders/arcade/splitter, color: green}
      Second:
        position: [200, 48]
        speed_factor: 2.3
        fire_factor: 0.75
        layout: |
          .???...???.
          ??S??D??S??
          ?SSS?I?SSS?
          ??S?????S??
          .???...???.
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          D: {enemy: invaders/arcade/diver, color: red}
          S: {enemy: invaders/arcade/splitter, color: green}
        children:
          Orders: {scene: invaders/arcade/orders}
