# yaml-language-server: $schema=../../../schema.json
format: 1
# Points, and charge for the multiplier.
scene: barrage/arcade/pickup
children:
  Look: {type: AnimatedSprite, texture: barrage/gem, frames: 4, fps: 8}
  Taken:
    type: Sequence
    autostart: false
    steps:
      - call: {to: group(level).add_points, args: {points: 100}}
      - call: {to: group(multiplier).charge, args: {amount: 2}}
      - spawn: barrage/arcade/gem_taken
      - free: ..
connections:
  - {signal: .entered, to: Taken.start}
