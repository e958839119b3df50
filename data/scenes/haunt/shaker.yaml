# yaml-language-server: $schema=../../schema.json
format: 1
type: SaltShaker
title: salt
verb: lay a line of salt
line:
  type: SaltLine
  z_index: -1
  farewell:
    type: Effect
    children:
      Sound: {type: Sound, sound: haunt/salt_gone, autoplay: true}
children:
  Glint: {type: Sprite, texture: fx/glow, position: [0, -2], scale: [0.8, 0.8], tint: gold, opacity: 0.5, glow: true, groups: [lying]}
  Look:
    type: Node2D
    children:
      Sprite: {type: Sprite, texture: haunt/salt_shaker, position: [0, -1]}
  Twinkle: {type: Particles, count: 16, speed: 50, lifetime: 0.7, z_index: 4}
  Pour: {type: Sound, sound: haunt/salt}
connections:
  - {signal: .salt_laid, to: Pour.play}
  - {signal: .returned, to: Twinkle.burst}
