# yaml-language-server: $schema=../../schema.json
format: 1
type: Shield
rubble:
  type: Effect
  children:
    Blast: {type: Particles, texture: fx/explosion, frames: 8, count: 3, speed: 0, area: [26, 6], color: silver, autoplay: true}
    Chips: {type: Particles, count: 22, speed: 110, gravity: [0, 260], area: [30, 10], lifetime: 0.8, color: cyan, autoplay: true}
    Sound: {type: Sound, sound: invaders/shield_break, autoplay: true}
children:
  Sprite: {type: Sprite, texture: invaders/shield, frames: 5}
  Chips:
    type: Particles
    position: [0, -6]
    count: 8
    speed: 80
    spread: 150
    gravity: [0, 260]
    area: [20, 2]
    color: silver
  Hit: {type: Sound, sound: invaders/shield_hit, variation: 0.05}
  Block: {type: Sound, sound: invaders/block}
connections:
  - {signal: .shield_hit, to: Chips.burst}
  - {signal: .shield_hit, to: Hit.play}
  - {signal: .blocked, to: Block.play}
