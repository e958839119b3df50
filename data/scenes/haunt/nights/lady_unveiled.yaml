# yaml-language-server: $schema=../../../schema.json
format: 1
# Her second form has no guard until she is struck. Then she darts off among reflections, which hold no candle.
scene: haunt/lady
pace: 0.8
strength: 14
points: 3000
guards: nothing
daze: 1
scatter: 60
children:
  Sprite: {texture: haunt/lady_unveiled}
  Glow: {tint: gold}
  Guard: {opacity: 0}
  Court: {spawns: haunt/nights/reflection, count: 2, interval: 0, delay: 0.1, limit: 4}
  Dart: {type: Drift}
  Escape:
    type: Sequence
    autostart: false
    steps:
      - set: {node: ../Sprite, to: {opacity: 0.8}}
      - wait: 0.9
      - set: {to: {guards: all}}
      - set: {node: ../Guard, to: {opacity: 1}}
      - call: ../Court.spawn
      - set: {node: ../Dart, to: {velocity: [{min: -220, max: 220}, {min: -160, max: 160}]}}
      - wait: 0.3
      - set: {node: ../Dart, to: {velocity: [0, 0]}}
      - wait: 2.5
      - set: {to: {guards: nothing}}
      - set: {node: ../Guard, to: {opacity: 0}}
      - set: {node: ../Sprite, to: {opacity: 1}}
  Next: {type: Spawner, spawns: haunt/nights/lady_furious}
connections:
  - {signal: .struck, if: {node: Sprite, equals: {opacity: 1}}, to: Escape.start}
  - {signal: .ghost_dispelled, to: Next.spawn}
  - {signal: .ghost_dispelled, to: group(storm).start}
