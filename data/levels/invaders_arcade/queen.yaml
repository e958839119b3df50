# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/hive
title: The Hive Queen
children:
  Waves: {remove: true}
  Saucers: {position: [120, 190], delay: 20}
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: WARNING}}
      - say: {text: "Her colours creep to the right. Break the comb before it fills again.", seconds: 6}
  Boss:
    scene: invaders/arcade/flagship
    children:
      Name: {text: THE HIVE QUEEN}
      Ship:
        position: [236, 100]
        enemy: invaders/arcade/parts/cell
        socket: invaders/parts/cell_socket
        overhang: 6
        cluster: 0.55
        layout: |
          ?????????
          ?????????
          .???????.
          ..?...?..
        children:
          Work:
            children:
              Grow: {type: Sequence, loop: true, steps: [{wait: 0.55}, {call: group(flagship).refill}]}
              Creep: {type: Sequence, loop: true, steps: [{wait: 3}, {call: group(flagship).shift_colors}]}
          Core:
            position: [84, -40]
            size: [40, 44]
            children:
              Comb: {type: AnimatedSprite, texture: invaders/comb, frames: 4, fps: 6, position: [0, 15]}
              Hull: {type: AnimatedSprite, texture: invaders/queen, frames: 4, fps: 8, position: [0, -2]}
              Health: {hits: 150, points: 20000}
              Forms:
                children:
                  Calm:
                    steps:
                      - wait: 1.5
                      - wall: {bullet: bullets/petal, tint: pink, spacing: 14, gap: 90, gap_within: 70, speed: 80}
                      - wait: 2.5
                      - repeat: {times: 3, do: [{aimed: {bullet: bullets/needle, tint: gold, count: 2, speed: 120}}, {wait: 0.7}]}
                  Angry:
                    steps:
                      - wait: 2
                      - laser: {count: 3, spread: 50, aim: true, warn: 1.3, seconds: 0.6, width: 8, tint: magenta}
                      - repeat:
                          times: 2
                          do:
                            - ring: {bullet: bullets/petal, tint: pink, count: 18, speed: 75, turn: 12, scatter: 20}
                            - wait: 1
                            - ring: {bullet: bullets/petal, tint: mint, count: 18, speed: 75, turn: -12, scatter: 20}
                            - wait: 1
