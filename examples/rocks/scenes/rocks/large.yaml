scene: rocks/medium
size: [44, 44]
children:
  Look: {texture: rocks/large, fps: 10}
  Fly: {velocity: [0, 34], scatter: 140}
  Health: {points: 20, explosion: rocks/looks/blast}
  Pieces: {spawns: rocks/medium}
