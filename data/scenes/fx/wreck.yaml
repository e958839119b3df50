# yaml-language-server: $schema=../../schema.json
format: 1
scene: fx/explosion
lifetime: 1.2
children:
  Light: {color: orange, scale: [2, 2], lifetime: 0.5}
  Blast: {texture: fx/explosion_big, frames: 10, color: orange, lifetime: 0.7}
  Sparks: {count: 30, speed: 170, gravity: [0, 160], lifetime: 1, color: yellow}
  Core: {type: Particles, texture: fx/explosion, frames: 8, count: 1, speed: 0, color: cream, autoplay: true}
