type: Node2D
children:
  Glow: {type: Sprite, texture: fx/glow, scale: [0.7, 0.7], tint: cyan, opacity: 0.45, glow: true}
  Trail: {type: Particles, texture: breakout/shard, frames: 4, count: 1, speed: 6, lifetime: 0.3, interval: 0.02, color: blue, glow: true, emitting: true, trail: true}
  Ball: {type: Sprite, texture: breakout/ball}
  Bat: {type: Sound, sound: breakout/paddle}
  Tick: {type: Sound, sound: breakout/wall}
