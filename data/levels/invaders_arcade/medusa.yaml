# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/frost
title: The Medusa
children:
  Waves: {remove: true}
  Saucers: {position: [120, 108], delay: 20}
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: WARNING}}
      - say: {text: Chain three of her brood to wound her., seconds: 5}
  Boss:
    scene: invaders/arcade/boss
    children:
      Name: {text: THE MEDUSA}
      Body:
        children:
          Look: {texture: invaders/medusa}
          Health: {hits: 60, points: 5000}
          Forms:
            children:
              Calm:
                steps:
                  - wait: 2.5
                  - fan: {bullet: bullets/orb, tint: cyan, count: 3, spread: 60, speed: 70, aim: true}
                  - wait: 2.5
                  - ring: {bullet: bullets/ring, tint: pink, count: 12, speed: 60, scatter: 20}
              Angry:
                steps:
                  - wait: 1.5
                  - spiral: {bullet: bullets/orb, tint: cyan, arms: 5, shots: 10, every: 0.28, step: 17, speed: 70}
                  - wait: 1
                  - aimed: {bullet: bullets/needle, tint: pink, count: 3, speed: 110}
