# yaml-language-server: $schema=../../../schema.json
format: 1
type: Attack
steps:
  - together:
      - spiral: {bullet: bullets/rice, tint: green, arms: 5, shots: 34, every: 0.1, step: 9, speed: 80}
      - repeat:
          times: 3
          do:
            - wait: 1.1
            - fan: {bullet: bullets/big_orb, tint: orange, count: 3, spread: 50, speed: 70, aim: true}
  - wait: 0.8
