type: AnimatedSprite
texture: rocks/small
frames: 48
rows: 3
fps: 20
children:
  Vary: {type: Sequence, steps: [set: {to: {row: {min: 0, max: 2}, frame: {min: 0, max: 47}}}]}
