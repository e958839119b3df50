# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/hive
title: The Hive Queen
children:
  Waves: {remove: true}
  Saucers: {position: [120, 108], delay: 20}
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: WARNING}}
  Boss:
    scene: invaders/arcade/boss
    children:
      Name: {text: THE HIVE QUEEN}
      Escorts:
        spawns:
          scene: invaders/arcade/escort
          layout: ["D??PP??D", "????????"]
          legend: {D: {enemy: invaders/arcade/diver, color: red}, P: {enemy: invaders/arcade/phantom, color: blue}}
          children: {Orders: {scene: invaders/arcade/orders}}
      Body:
        children:
          Look: {texture: invaders/queen}
          Health: {hits: 80, points: 20000}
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
