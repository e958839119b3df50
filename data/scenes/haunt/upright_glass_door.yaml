# yaml-language-server: $schema=../../schema.json
format: 1
# A house's second lock, in a wall that runs down.
scene: haunt/glass_door
size: [16, 32]
children:
  Leaves: {texture: haunt/upright_door, position: [0, 0]}
