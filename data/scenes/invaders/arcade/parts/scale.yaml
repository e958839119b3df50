# yaml-language-server: $schema=../../../../schema.json
format: 1
type: Enemy
size: [22, 16]
blue: invaders/parts/scale_blue
red: invaders/parts/scale_red
green: invaders/parts/scale_green
yellow: invaders/parts/scale_yellow
