# yaml-language-server: $schema=../../../schema.json
format: 1
type: Node2D
children:
  Left: {type: ScrollingBackground, texture: barrage/void, speed: 10, position: [-40, 0]}
  Right: {type: ScrollingBackground, texture: barrage/void, speed: 10, position: [680, 0], scale: [-1, 1]}
  Dawn: {type: Sprite, texture: barrage/dawn, centered: false, glow: true, visible: false}
  Music: {type: Music, music: barrage_calm}
