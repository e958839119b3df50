# yaml-language-server: $schema=../../../schema.json
format: 1
# Five turning arms, and heavy orbs between them.
type: Attack
steps:
  - together:
      - spiral: {bullet: bullets/rice, tint: green, arms: 5, shots: 40, every: 0.083, step: 7, speed: 80, distance: 20}
      - repeat:
          times: 3
          do:
            - wait: 1.1
            - fan: {bullet: bullets/big_orb, tint: gold, count: 3, spread: 50, speed: 70, aim: true, distance: 20}
  - wait: 0.6
