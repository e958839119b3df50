# yaml-language-server: $schema=../../schema.json
format: 1
type: Broom
title: broom
verb: swing the broom
children:
  Glint: {type: Sprite, texture: fx/glow, position: [0, -5], scale: [0.8, 0.8], tint: gold, opacity: 0.5, glow: true, groups: [lying]}
  Look:
    type: Node2D
    children:
      Sprite: {type: Sprite, texture: haunt/broom, position: [0, -2]}
  Swing:
    type: Node2D
    position: [0, -5]
    z_index: 4
    children:
      Swoosh: {type: Particles, texture: haunt/swoosh, frames: 4, count: 1, speed: 0, position: [15, 0], lifetime: 0.22}
  Whoosh: {type: Sound, sound: haunt/swing, variation: 0.1}
  Thwack: {type: Sound, sound: haunt/thwack, variation: 0.1}
connections:
  - {signal: .swung, to: Whoosh.play}
  - {signal: .swung, to: Swing/Swoosh.burst}
  - {signal: .landed, to: Thwack.play}
