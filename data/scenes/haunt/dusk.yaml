# yaml-language-server: $schema=../../schema.json
format: 1
# Behind the cards between nights.
type: Node2D
children:
  Music: {type: Music, music: haunt, volume: 0.6}
  Night: {type: Sprite, texture: haunt/title, centered: false, tint: "#606078"}
