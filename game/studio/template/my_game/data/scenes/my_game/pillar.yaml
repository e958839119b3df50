format: 1
type: Area
size: [32, 256]
children:
  Look: {type: Sprite, texture: my_game/pillar}
