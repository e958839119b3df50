# yaml-language-server: $schema=../../../schema.json
format: 1
type: Node2D
children:
  Left: {type: ScrollingBackground, texture: barrage/void, speed: 10, position: [-40, 0]}
  Right: {type: ScrollingBackground, texture: barrage/void, speed: 10, position: [680, 0], scale: [-1, 1]}
  Dawn: {type: Sprite, texture: fx/glow, position: [320, 0], scale: [24, 16], tint: orange, opacity: 0.6, glow: true, visible: false}
  Music: {type: Music, music: barrage_calm}
