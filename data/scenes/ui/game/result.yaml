# yaml-language-server: $schema=../../../schema.json
format: 1
scene: ui/result
connections:
  - {signal: Menu/Leave.pressed, to: .leave}
  - {signal: .cancelled, to: .leave}
