# yaml-language-server: $schema=../../../schema.json
format: 1
# Takes its neighbours with it, whatever their colour, and throws shrapnel down.
type: Enemy
red: invaders/mine
children:
  Charge: {type: Spawner, spawns: invaders/arcade/blast}
  Shrapnel:
    type: Attack
    autostart: false
    loop: false
    into: shots
    steps: [{fan: {bullet: bullets/star, tint: orange, count: 2, spread: 40, speed: 90}}]
connections:
  - {signal: .fell, to: group(combo).hold, args: {seconds: 0.2}}
  - {signal: .fell, to: Charge.spawn}
  - {signal: .fell, to: Shrapnel.start}
