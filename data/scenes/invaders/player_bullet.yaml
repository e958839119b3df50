# yaml-language-server: $schema=../../schema.json
format: 1
type: Bullet
size: [3, 10]
impact: {scene: fx/impact, children: {Flash: {color: cyan}}}
children:
  Glow: {type: Sprite, texture: fx/glow, scale: [0.25, 0.45], tint: blue, opacity: 0.7, glow: true}
  Sprite: {type: AnimatedSprite, texture: invaders/player_bullet, frames: 2, fps: 12}
