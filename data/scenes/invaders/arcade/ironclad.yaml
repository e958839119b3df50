# yaml-language-server: $schema=../../../schema.json
format: 1
# Takes two hits. As a neighbour in a chain it takes one.
type: Enemy
blue: invaders/ironclad
children:
  Armour: {type: Health, hits: 2}
  Chips: {type: Particles, count: 10, speed: 90, gravity: [0, 260], color: silver}
  Clank: {type: Sound, sound: invaders_arcade/clank, variation: 0.05}
connections:
  - {signal: Armour.hurt, to: ., set: {blue: invaders/ironclad_bare}}
  - {signal: Armour.hurt, to: Chips.burst, args: {at: [0, 0]}}
  - {signal: Armour.hurt, to: Clank.play}
