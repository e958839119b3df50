# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/storm
title: Thunderhead
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: THUNDERHEAD}}
  Meteors: {scene: invaders/arcade/meteors, interval: 4}
  Waves:
    children:
      First:
        position: [200, 48]
        speed_factor: 2.8
        fire_factor: 0.9
        layout: |
          ...??L??...
          .???Z?Z???.
          ???????????
          ?X??III??X?
          .Y...Y...Y.
          Z...Z...Z..
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          L: {enemy: invaders/arcade/lancer, color: yellow}
          X: {enemy: invaders/arcade/mirror, color: red}
          Z: {enemy: invaders/arcade/dynamo, color: yellow}
      Second:
        position: [200, 48]
        speed_factor: 2.8
        fire_factor: 0.9
        groups: [mended]
        layout: |
          L???F?????L
          ???Z???Z???
          ?P??C?C??P?
          ???????????
          .W?X...X?W.
        legend:
          P: {enemy: invaders/arcade/phantom, color: blue}
          W: {enemy: invaders/arcade/warden, color: yellow}
          L: {enemy: invaders/arcade/lancer, color: yellow}
          C: {enemy: invaders/arcade/chameleon, color: blue}
          F: {enemy: invaders/arcade/mender, color: green}
          X: {enemy: invaders/arcade/mirror, color: red}
          Z: {enemy: invaders/arcade/dynamo, color: yellow}
      Third:
        position: [200, 60]
        speed_factor: 2.8
        fire_factor: 1.0
        layout: |
          T?D?.L.?D?T
          ???????????
          ??Z??M??Z??
          .?X?????X?.
          ...??W??...
        legend:
          D: {enemy: invaders/arcade/diver, color: red}
          M: {enemy: invaders/arcade/mine, color: red}
          T: {enemy: invaders/arcade/spitter, color: green}
          W: {enemy: invaders/arcade/warden, color: yellow}
          L: {enemy: invaders/arcade/lancer, color: yellow}
          X: {enemy: invaders/arcade/mirror, color: red}
          Z: {enemy: invaders/arcade/dynamo, color: yellow}
        children:
          Sway: {type: Oscillate, by: [0, 12], seconds: 3}
          Orders: {scene: invaders/arcade/orders}
