# yaml-language-server: $schema=../../../schema.json
format: 1
# Mends one hit.
scene: barrage/arcade/pickup
children:
  Look: {type: Sprite, texture: barrage/repair}
  Taken:
    type: Sequence
    autostart: false
    steps:
      - call: {to: group(player).repair, args: {health: 10}}
      - spawn: barrage/arcade/repair_taken
      - free: ..
connections:
  - {signal: .entered, to: Taken.start}
