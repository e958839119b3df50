# yaml-language-server: $schema=../../schema.json
format: 1
scene: haunt/grandma
children:
  Sprite: {type: AnimatedSprite, texture: haunt/grandpa, frames: 4, rows: 4}
  Step: {type: Sound, sound: haunt/step, pitch: 0.8}
