# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/tangle
title: Flytrap
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: FLYTRAP}}
  Waves:
    children:
      First:
        position: [200, 48]
        speed_factor: 2.4
        fire_factor: 1.25
        groups: [mended]
        layout: |
          ..???F???..
          ???????????
          ?T?.....?T?
          ???.CCC.???
          ??S.....S??
          .W?.....?W.
        legend:
          S: {enemy: invaders/arcade/splitter, color: green}
          T: {enemy: invaders/arcade/spitter, color: green}
          W: {enemy: invaders/arcade/warden, color: yellow}
          C: {enemy: invaders/arcade/chameleon, color: blue}
          F: {enemy: invaders/arcade/mender, color: green}
      Second:
        position: [200, 48]
        speed_factor: 2.6
        fire_factor: 1.35
        groups: [mended]
        layout: |
          ?F???L???F?
          ???????????
          ??C?MMM?C??
          ?T???????T?
          S.S.S.S.S.S
        legend:
          M: {enemy: invaders/arcade/mine, color: red}
          S: {enemy: invaders/arcade/splitter, color: green}
          T: {enemy: invaders/arcade/spitter, color: green}
          L: {enemy: invaders/arcade/lancer, color: yellow}
          C: {enemy: invaders/arcade/chameleon, color: blue}
          F: {enemy: invaders/arcade/mender, color: green}
