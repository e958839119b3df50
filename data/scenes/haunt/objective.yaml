# yaml-language-server: $schema=../../schema.json
format: 1
type: Objective
z_index: -1
children:
  Glow: {type: Sprite, texture: fx/glow, scale: [0.7, 0.7], tint: pink, opacity: 0.5, glow: true}
  Star: {type: AnimatedSprite, texture: haunt/objective, frames: 4, fps: 6}
