# yaml-language-server: $schema=../../../schema.json
format: 1
# Falls as two droplets, which part, so that the place under it is safe.
type: Enemy
green: invaders/splitter
children:
  Left: {type: Spawner, position: [-6, 0], spawns: invaders/arcade/droplet}
  Right: {type: Spawner, position: [6, 0], spawns: {scene: invaders/arcade/droplet, children: {Fall: {velocity: [22, 20]}}}}
  Squelch: {type: Spawner, spawns: {type: Effect, children: {Sound: {type: Sound, sound: invaders_arcade/split, autoplay: true}}}}
connections:
  - {signal: .fell, to: Left.spawn}
  - {signal: .fell, to: Right.spawn}
  - {signal: .fell, to: Squelch.spawn}
