# yaml-language-server: $schema=../../../schema.json
format: 1
# Hits everything that can be shot within its box, once.
type: Effect
lifetime: 0.7
z_index: 6
children:
  Reach:
    type: Area
    size: [48, 40]
    children:
      Harm: {type: Harm, hurts: [targets]}
      Fuse: {type: Sequence, steps: [{wait: 0.05}, {free: ..}]}
  Light: {type: Particles, texture: fx/glow, count: 1, speed: 0, lifetime: 0.4, scale: [2, 2], color: red, glow: true, autoplay: true}
  Fire: {type: Particles, texture: fx/explosion_big, frames: 10, count: 1, speed: 0, lifetime: 0.55, color: orange, autoplay: true}
  Sound: {type: Sound, sound: invaders_arcade/boom, variation: 0.08, autoplay: true}
