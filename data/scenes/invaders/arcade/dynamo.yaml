# yaml-language-server: $schema=../../../schema.json
format: 1
# When it falls, a bolt hits the three ships on each side of it, whatever their colour.
type: Enemy
yellow: invaders/dynamo
children:
  Charge:
    type: Spawner
    spawns:
      scene: invaders/arcade/blast
      children:
        Reach: {size: [148, 6]}
        Light: {color: cyan, scale: [5, 0.5]}
        Fire: {color: cyan, scale: [0.5, 0.5]}
        Bolt: {type: Particles, count: 40, area: [160, 2], speed: 30, lifetime: 0.4, color: white, autoplay: true}
connections:
  - {signal: .fell, to: group(combo).hold, args: {seconds: 0.2}}
  - {signal: .fell, to: Charge.spawn}
