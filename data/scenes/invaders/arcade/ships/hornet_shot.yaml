# yaml-language-server: $schema=../../../../schema.json
format: 1
scene: invaders/player_bullet
children:
  Glow: {tint: mint}
  Sprite: {tint: mint, scale: [1, 0.7]}
