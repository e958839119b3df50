# yaml-language-server: $schema=../../../../schema.json
format: 1
type: Enemy
size: [22, 16]
blue: invaders/parts/crystal_blue
red: invaders/parts/crystal_red
green: invaders/parts/crystal_green
yellow: invaders/parts/crystal_yellow
