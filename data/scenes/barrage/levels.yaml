# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/levels
children:
  Menu: {game: barrage}
