format: 1
type: Area
groups: [gems]
size: [18, 20]
children:
  Glow: {type: Sprite, texture: fx/glow, glow: true, tint: teal, scale: [0.7, 0.7]}
  Look: {type: AnimatedSprite, texture: my_game/gem, frames: 4, fps: 6}
