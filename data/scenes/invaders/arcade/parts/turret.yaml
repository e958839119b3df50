# yaml-language-server: $schema=../../../../schema.json
format: 1
# A gun of the Dreadnought. Its hatch opens when none is left.
type: Enemy
size: [22, 16]
groups: [turrets]
blue: invaders/parts/turret_blue
red: invaders/parts/turret_red
green: invaders/parts/turret_green
yellow: invaders/parts/turret_yellow
children:
  Gun:
    type: Attack
    position: [0, 8]
    into: shots
    sound: invaders/enemy_shoot
    steps:
      - wait: {min: 2.5, max: 5.5}
      - if: {equals: {color: red}}
        aimed: {bullet: bullets/orb, tint: red, count: 2, speed: 100}
      - if: {equals: {color: blue}}
        fan: {bullet: bullets/rice, tint: cyan, count: 3, spread: 44, speed: 90}
      - if: {equals: {color: green}}
        fan: {bullet: bullets/big_orb, tint: green, count: 1, speed: 60, aim: true}
      - if: {equals: {color: yellow}}
        laser: {warn: 1.2, seconds: 0.4, width: 6, tint: gold}
