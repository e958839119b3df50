# yaml-language-server: $schema=../../schema.json
format: 1
# The broom bursts it into wisps. Salt melts it whole.
scene: haunt/spectre
groups: [blobs]
pace: 0.75
strength: 1
points: 250
salt: dispels
children:
  Glow: {tint: green}
  Sprite: {texture: haunt/blob, position: [0, -6], opacity: 0.9}
  Rise: {color: green}
  Moan: {sound: haunt/gloop}
  Brood: {type: Spawner, spawns: haunt/wisp, count: 3}
connections:
  - {signal: .ghost_dispelled, to: Brood.spawn}
