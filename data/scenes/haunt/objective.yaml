# yaml-language-server: $schema=../../schema.json
format: 1
type: Objective
z_index: 4
children:
  Star: {type: AnimatedSprite, texture: haunt/objective, frames: 4, fps: 6}
