# yaml-language-server: $schema=../../../schema.json
format: 1
# Her last form hangs back, shrieks and rushes. Beating it ends the night.
scene: haunt/lady
pace: 0.3
strength: 20
points: 10000
scatter: 60
farewell:
  scene: haunt/puff
  scale: [4, 4]
  children:
    Light: {color: gold, lifetime: 1.5}
    Wisps: {count: 120, color: cream, lifetime: 2}
    Sound: {sound: haunt/restore, pitch: 0.7}
children:
  Sprite: {texture: haunt/lady_furious, fps: 9}
  Glow: {tint: red, opacity: 0.5}
  Court: {count: 3, interval: 14}
  Words: {type: FloatingText, position: [0, -56], lifetime: 1.5, rise: 4, plate: "#0b0a14c0", z_index: 10}
  Trail: {type: Particles, position: [0, -14], count: 3, speed: 20, area: [20, 28], interval: 0.05, color: magenta}
  Rush:
    type: Sequence
    loop: true
    steps:
      - wait: 3.5
      - call: ../Moan.play
      - call: {to: ../Words.pop_up, args: {text: MINE!, color: salmon}}
      - tween: {node: ../Glow, to: {scale: [3.5, 3.5]}, seconds: 1.5}
      - set: {to: {pace: 2.4}}
      - set: {node: ../Trail, to: {emitting: true}}
      - tween: {node: ../Glow, to: {scale: [1.6, 1.6]}, seconds: 1.4}
      - set: {to: {pace: 0.3}}
      - set: {node: ../Trail, to: {emitting: false}}
connections:
  - {signal: .ghost_dispelled, to: group(finale).start}
