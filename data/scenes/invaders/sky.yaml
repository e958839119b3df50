# yaml-language-server: $schema=../../schema.json
format: 1
type: Node2D
z_index: -10
children:
  Backdrop: {type: Sprite, texture: invaders/backdrop, position: [320, 180]}
  Stars: {type: Starfield, position: [140, 0], size: [360, 318], count: 60, speed: 22}
