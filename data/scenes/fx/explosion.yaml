# yaml-language-server: $schema=../../schema.json
format: 1
type: Effect
z_index: 5
children:
  Light: {type: Particles, texture: fx/glow, count: 1, speed: 0, lifetime: 0.3, glow: true, autoplay: true}
  Blast: {type: Particles, texture: fx/explosion, frames: 8, count: 1, speed: 0, lifetime: 0.45, autoplay: true}
  Sparks: {type: Particles, count: 9, speed: 100, lifetime: 0.55, autoplay: true}
