# yaml-language-server: $schema=../../../schema.json
format: 1
# Two spirals that turn against each other weave a net.
type: Attack
steps:
  - together:
      - spiral: {bullet: bullets/rice, tint: magenta, arms: 6, shots: 28, every: 0.16, step: 7, speed: 74}
      - spiral: {bullet: bullets/rice, tint: gold, arms: 6, shots: 28, every: 0.16, step: -7, speed: 74}
