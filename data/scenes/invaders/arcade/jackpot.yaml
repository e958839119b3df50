# yaml-language-server: $schema=../../../schema.json
format: 1
type: Area
size: [24, 14]
groups: [jackpots]
children:
  Look: {type: AnimatedSprite, texture: invaders/jackpot, frames: 4, fps: 12}
  Fly: {type: Drift, velocity: [115, 0]}
  Bob: {type: Oscillate, by: [0, 12], seconds: 1.6}
  Edge: {type: Bounds, rect: [100, -20, 540, 360]}
  Health: {type: Health, explosion: {scene: invaders/explosion, tint: gold}}
connections:
  - {signal: Health.died, to: group(combo).count, args: {points: 60, ships: 0}}
  - {signal: Health.died, to: group(jackpot_count).add}
