# yaml-language-server: $schema=../../../../schema.json
format: 1
type: Enemy
size: [22, 16]
blue: invaders/parts/plate_blue
red: invaders/parts/plate_red
green: invaders/parts/plate_green
yellow: invaders/parts/plate_yellow
