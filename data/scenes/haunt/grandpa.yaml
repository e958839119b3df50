# yaml-language-server: $schema=../../schema.json
format: 1
scene: haunt/grandma
children:
  Sprite: {texture: haunt/grandpa}
  Step: {pitch: 0.8}
