# yaml-language-server: $schema=../../schema.json
format: 1
# Light that breaks out of a boss. It is behind all that flies.
type: Sprite
texture: barrage/rays
glow: true
z_index: -7
scale: [0.3, 0.3]
children:
  Grow: {type: Tweener, to_scale: [2.2, 2.2], seconds: 0.9, ease: out}
  Turn: {type: Tweener, to_rotation: 50, seconds: 2.4, ease: linear}
  Thin: {type: Tweener, to_opacity: 0, delay: 0.9, seconds: 1.2}
