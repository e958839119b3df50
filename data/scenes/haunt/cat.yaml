# yaml-language-server: $schema=../../schema.json
format: 1
type: Pet
children:
  Sprite: {type: AnimatedSprite, texture: haunt/cat, frames: 6, fps: 2.5, last_frame: 3}
  Awake:
    type: AnimatedSprite
    texture: haunt/cat
    frames: 6
    fps: 4
    frame: 4
    first_frame: 4
    opacity: 0
    children:
      Wake: {type: Tweener, to_opacity: 1, seconds: 0.01, autostart: false}
  Hearts: {type: Particles, texture: haunt/heart, position: [0, -8], count: 5, speed: 30, spread: 90, lifetime: 1.4, z_index: 5}
  Meow: {type: Sound, sound: haunt/meow, variation: 0.1}
connections:
  - {signal: .stroked, to: Meow.play}
  - {signal: .stroked, to: Hearts.burst}
  - {signal: .stroked, to: Awake/Wake.start}
  - {signal: .stroked, to: Sprite.queue_free}
