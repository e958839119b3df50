# yaml-language-server: $schema=../../../schema.json
format: 1
scene: ui/pause
connections:
  - {signal: Menu/Leave.pressed, to: .leave}
  - {signal: Menu/Options.pressed, to: .open, args: {page: ui/options}}
