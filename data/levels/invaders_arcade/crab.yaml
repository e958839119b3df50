# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/ember
title: The Furnace Crab
children:
  Waves: {remove: true}
  Saucers: {position: [120, 108], delay: 20}
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: WARNING}}
  Boss:
    scene: invaders/arcade/boss
    children:
      Name: {text: THE FURNACE CRAB}
      Escorts:
        spawns:
          scene: invaders/arcade/escort
          layout: ["??M??M??", "????????"]
          legend: {M: {enemy: invaders/arcade/mine, color: red}}
      Body:
        children:
          Look: {texture: invaders/crab}
          Health: {hits: 75, points: 10000}
          Forms:
            children:
              Calm:
                steps:
                  - wait: 1.5
                  - together:
                      - laser: {offset: [-40, 10], warn: 1.1, seconds: 0.7, width: 8, tint: orange}
                      - laser: {offset: [40, 10], warn: 1.1, seconds: 0.7, width: 8, tint: orange}
                  - repeat: {times: 2, do: [{fan: {bullet: bullets/orb, tint: cyan, count: 3, spread: 40, speed: 95, aim: true}}, {wait: 1}]}
              Angry:
                steps:
                  - wait: 1.2
                  - fan:
                      bullet: bullets/big_orb
                      tint: orange
                      count: 2
                      spread: 70
                      speed: 120
                      life:
                        - speed: {to: 0, seconds: 1.4}
                        - ring: {bullet: bullets/rice, tint: gold, count: 12, speed: 70, scatter: 30}
                        - vanish: {}
                  - wait: 3
                  - laser: {aim: true, warn: 1, seconds: 0.4, width: 8, tint: red}
