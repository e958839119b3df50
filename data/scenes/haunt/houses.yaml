# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/levels
children:
  Title: {text: Houses}
  Menu: {game: haunt, includes_main: true}
