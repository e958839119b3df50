# yaml-language-server: $schema=../../../../schema.json
format: 1
type: Enemy
size: [22, 16]
blue: invaders/parts/cell_blue
red: invaders/parts/cell_red
green: invaders/parts/cell_green
yellow: invaders/parts/cell_yellow
