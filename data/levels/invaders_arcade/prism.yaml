# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/frost
title: The Prism
children:
  Waves: {remove: true}
  Saucers: {position: [120, 190], delay: 20}
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: WARNING}}
      - say: {text: "Crystals break in threes. Fewer, and the shot paints one more. Dig to the jewel!", seconds: 6}
  Boss:
    scene: invaders/arcade/flagship
    children:
      Name: {text: THE PRISM}
      Ship:
        position: [236, 92]
        enemy: invaders/arcade/parts/crystal
        socket: invaders/parts/crystal_socket
        overhang: 6
        layout: |
          BB??G??RR
          B???G???R
          .???????.
          ...YYY...
        children:
          Work: {children: {Grow: {type: Sequence, loop: true, steps: [{wait: 0.8}, {call: group(flagship).refill}]}}}
          Core:
            position: [84, -24]
            children:
              Hull: {type: AnimatedSprite, texture: invaders/prism, frames: 4, fps: 6, position: [0, -11]}
              Health: {hits: 90, points: 5000}
              Forms:
                children:
                  Calm:
                    steps:
                      - wait: 2.5
                      - fan: {offset: [-80, 0], bullet: bullets/needle, tint: cyan, count: 2, spread: 24, speed: 80}
                      - fan: {offset: [80, 0], bullet: bullets/needle, tint: cyan, count: 2, spread: 24, speed: 80}
                      - wait: 2
                      - aimed: {bullet: bullets/star, tint: pink, count: 2, speed: 80}
                  Angry:
                    steps:
                      - wait: 2
                      - together:
                          - laser: {angle: 27, warn: 1.3, seconds: 0.6, width: 6, tint: red}
                          - laser: {angle: 9, warn: 1.3, seconds: 0.6, width: 6, tint: gold}
                          - laser: {angle: -9, warn: 1.3, seconds: 0.6, width: 6, tint: green}
                          - laser: {angle: -27, warn: 1.3, seconds: 0.6, width: 6, tint: blue}
                      - wait: 1.5
                      - aimed: {bullet: bullets/star, tint: pink, count: 3, speed: 95}
