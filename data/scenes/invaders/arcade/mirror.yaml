# yaml-language-server: $schema=../../../schema.json
format: 1
# Shot, it sends the shot straight back. A chain takes it safely.
type: Enemy
red: invaders/mirror_ship
children:
  Return:
    type: Spawner
    spawns:
      type: Effect
      lifetime: 0.3
      children:
        Shot: {type: Attack, loop: false, into: shots, sound: invaders_arcade/clank, steps: [{fan: {bullet: bullets/needle, tint: cyan, count: 1, speed: 190}}]}
connections:
  - {signal: .shot, to: Return.spawn}
