type: Area
size: [48, 8]
solid: true
one_way: true
children:
  Swing: {type: Oscillate, by: [48, 0], seconds: 4}
  Look: {type: AnimatedSprite, texture: leap/raft, frames: 4, fps: 16, position: [0, 5]}
