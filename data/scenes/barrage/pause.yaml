# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/pause
connections:
  - {signal: Menu/Leave.pressed, to: .go_to, args: {screen: barrage/menu}}
  - {signal: Menu/Options.pressed, to: .open, args: {page: ui/options}}
