# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/result
connections:
  - {signal: Menu/Leave.pressed, to: .go_to, args: {screen: barrage/menu}}
  - {signal: .cancelled, to: .go_to, args: {screen: barrage/menu}}
