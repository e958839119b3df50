# yaml-language-server: $schema=../../../schema.json
format: 1
# Faster fire for a while.
scene: barrage/arcade/pickup
children:
  Look: {type: Sprite, texture: barrage/rapid}
  Taken:
    type: Sequence
    autostart: false
    steps:
      - boost: {tunable: barrage.ship.cooldown, times: 0.6, seconds: 8}
      - spawn: barrage/arcade/rapid_taken
      - free: ..
connections:
  - {signal: .entered, to: Taken.start}
