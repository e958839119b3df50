# yaml-language-server: $schema=../../schema.json
format: 1
type: Effect
lifetime: 0.25
z_index: 5
children:
  Flash: {type: Particles, texture: fx/impact, frames: 4, count: 1, speed: 0, lifetime: 0.22, autoplay: true}
