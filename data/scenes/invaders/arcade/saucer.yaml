# yaml-language-server: $schema=../../../schema.json
format: 1
# Crosses the top. Shot down, it pays a bonus and drops a spare ship.
type: Area
size: [30, 14]
groups: [strays, saucers]
children:
  Look: {type: AnimatedSprite, texture: invaders/saucer, frames: 4, fps: 8}
  Fly: {type: Drift, velocity: [62, 0]}
  Bob: {type: Oscillate, by: [0, 3]}
  Edge: {type: Bounds, rect: [100, -20, 530, 360]}
  Health: {type: Health, points: 2000, explosion: invaders/arcade/big_explosion}
  Cargo: {type: Spawner, spawns: invaders/arcade/spare_ship}
  Warble: {type: Sound, sound: invaders_arcade/saucer}
  Call: {type: Sequence, steps: [{repeat: {times: 3, do: [{call: ../Warble.play}, {wait: 2}]}}]}
connections:
  - {signal: Health.died, to: Cargo.spawn}
  - {signal: Health.died, to: group(hud).show_points, args: {ships: 5}}
