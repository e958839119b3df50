# yaml-language-server: $schema=../../../schema.json
format: 1
# One row of the HUD: a power-up, and how long it lasts.
type: Node2D
children:
  Icon: {type: Sprite, texture: invaders/life, position: [15, 9]}
  Name: {type: Label, position: [28, 0], color: silver}
  Left: {type: Bar, position: [28, 13], size: [76, 5], value: 0}
