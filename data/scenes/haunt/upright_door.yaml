# yaml-language-server: $schema=../../schema.json
format: 1
# For a gap of two cells in a wall that runs down.
scene: haunt/door
size: [16, 32]
children:
  Leaves: {texture: haunt/upright_door, position: [0, 0]}
