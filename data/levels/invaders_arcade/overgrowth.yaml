# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/tangle
title: Overgrowth
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: OVERGROWTH}}
      - say: {text: "Menders grow new ships. Dig them out first.", seconds: 5, portrait: invaders/mender, frames: 4}
  Waves:
    children:
      First:
        position: [200, 48]
        speed_factor: 2.2
        fire_factor: 1.05
        groups: [mended]
        layout: |
          .???...???.
          ??F??.??F??
          ???????????
          .???...???.
          ..G.....G..
        legend:
          F: {enemy: invaders/arcade/mender, color: green}
      Second:
        position: [200, 48]
        speed_factor: 2.4
        fire_factor: 1.15
        groups: [mended]
        layout: |
          ???..F..???
          ?F???????F?
          ???????????
          .??S???S??.
          ..?..?..?..
        legend:
          S: {enemy: invaders/arcade/splitter, color: green}
          F: {enemy: invaders/arcade/mender, color: green}
