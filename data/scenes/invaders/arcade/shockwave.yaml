# yaml-language-server: $schema=../../../schema.json
format: 1
type: Effect
lifetime: 0.35
z_index: 3
opacity: 0.5
children:
  Look: {type: Sprite, texture: fx/bubble, frames: 4, glow: true}
  Grow: {type: Tweener, to_scale: [2.5, 2.5], to_opacity: 0, seconds: 0.35, ease: out}
