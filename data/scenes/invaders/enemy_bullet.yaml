# yaml-language-server: $schema=../../schema.json
format: 1
type: Bullet
by: enemy
size: [4, 6]
z_index: 20
impact: {scene: fx/impact, children: {Flash: {color: pink}}}
children:
  Glow: {type: Sprite, texture: fx/glow, scale: [0.3, 0.35], tint: magenta, opacity: 0.5, glow: true}
  Sprite: {type: AnimatedSprite, texture: invaders/enemy_bullet, frames: 4, fps: 10, position: [0, -2]}
