# yaml-language-server: $schema=../../../schema.json
format: 1
# Draws a line straight down, and then burns along it.
type: Enemy
yellow: invaders/lancer
children:
  Lance:
    type: Attack
    position: [0, 7]
    sound: invaders_arcade/beam
    steps:
      - wait: {min: 1.5, max: 6}
      - laser: {warn: 1.1, seconds: 0.5, width: 6, tint: gold}
      - wait: 1
