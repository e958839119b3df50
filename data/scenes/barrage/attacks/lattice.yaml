# yaml-language-server: $schema=../../../schema.json
format: 1
# Two spirals that turn against each other weave a net.
type: Attack
steps:
  - together:
      - spiral: {bullet: bullets/rice, tint: magenta, arms: 6, shots: 34, every: 0.1, step: 4, speed: 76, distance: 26}
      - spiral: {bullet: bullets/rice, tint: gold, arms: 6, shots: 34, every: 0.1, step: -4, speed: 76, distance: 26}
