type: Area
size: [12, 12]
shape: circle
groups: [enemies]
children:
  Hover: {type: Oscillate, by: [0, 26], seconds: 2.6}
  Health: {type: Health, points: 300, explosion: leap/pop}
  Look: {type: AnimatedSprite, texture: leap/wasp, frames: 4, fps: 24, scale: [-1, 1], position: [0, -2]}
