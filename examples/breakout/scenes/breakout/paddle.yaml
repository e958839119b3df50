type: Body
children:
  Glow: {type: Sprite, texture: fx/glow, position: [0, 6], scale: [2.4, 0.6], tint: blue, opacity: 0.5, glow: true}
  Look: {type: AnimatedSprite, texture: breakout/paddle, frames: 4, rows: 2, fps: 10}
  Spare: {type: Sprite, texture: breakout/ball, position: [0, -10]}
