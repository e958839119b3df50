# yaml-language-server: $schema=../../schema.json
format: 1
# With the high score in reach, enemies burst in pink and gold, and throw stars.
scene: invaders/explosion
children:
  Light: {color: magenta}
  Blast: {color: pink}
  Stars: {type: Particles, count: 14, speed: 130, gravity: [0, 120], lifetime: 0.9, color: gold, autoplay: true}
