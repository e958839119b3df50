# yaml-language-server: $schema=../../../../schema.json
format: 1
scene: invaders/player_bullet
children:
  Glow: {tint: orange}
  Sprite: {tint: orange, scale: [2, 1.2]}
