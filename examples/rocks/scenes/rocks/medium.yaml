scene: rocks/small
size: [26, 26]
children:
  Look: {texture: rocks/medium, fps: 14}
  Fly: {velocity: [0, 52]}
  Health: {points: 50}
  Pieces: {type: Spawner, spawns: rocks/small, count: 2}
connections:
  - {signal: Health.died, to: Pieces.spawn}
