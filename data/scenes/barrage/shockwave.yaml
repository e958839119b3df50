# yaml-language-server: $schema=../../schema.json
format: 1
# A ring of light that spreads and thins.
type: Sprite
texture: barrage/shockwave
glow: true
scale: [0.05, 0.05]
children:
  Grow: {type: Tweener, to_scale: [2.6, 2.6], seconds: 0.9, ease: out}
  Thin: {type: Tweener, to_opacity: 0, seconds: 0.9, ease: linear}
