# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/tangle
title: Hanging vines
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: HANGING VINES}}
  Waves:
    children:
      First:
        position: [200, 60]
        speed_factor: 2.3
        fire_factor: 1.1
        layout: |
          ???????????
          ?.?.?.?.?.?
          ?.T.?.?.T.?
          ?.?.?.?.?.?
          S.?.C.C.?.S
          ..S.....S..
        legend:
          S: {enemy: invaders/arcade/splitter, color: green}
          T: {enemy: invaders/arcade/spitter, color: green}
          C: {enemy: invaders/arcade/chameleon, color: blue}
        children:
          Sway: {type: Oscillate, by: [0, 12], seconds: 3}
      Second:
        position: [200, 60]
        speed_factor: 2.5
        fire_factor: 1.2
        groups: [mended]
        layout: |
          ????F?F????
          ??.??.??.??
          ??.??.??.??
          ??.C?.?C.??
          S?.?S.S?.?S
        legend:
          S: {enemy: invaders/arcade/splitter, color: green}
          C: {enemy: invaders/arcade/chameleon, color: blue}
          F: {enemy: invaders/arcade/mender, color: green}
        children:
          Sway: {type: Oscillate, by: [0, 12], seconds: 3}
