# yaml-language-server: $schema=../../../schema.json
format: 1
# Spins, swoops at the ship, and comes back in at the top. In flight it is worth more.
type: Enemy
red: invaders/diver
groups: [divers]
children:
  Fall: {type: Drift, velocity: [0, 95], playing: false}
  Home: {type: Chase, speed: 55, playing: false}
  Edge: {type: Bounds, rect: [-1000, -20, 1640, 372], does: wrap}
  Sting: {type: Harm}
  Bounty: {type: Health, flash: white}
  Scream: {type: Sound, sound: invaders_arcade/dive}
  Trail: {type: Particles, count: 1, speed: 10, interval: 0.04, lifetime: 0.35, color: orange, trail: true, z_index: -1}
  Swoop:
    type: Sequence
    autostart: false
    steps:
      - call: ../Scream.play
      - set: {node: ../Bounty, to: {points: 200}}
      - tween: {by: {position: [0, -6], rotation: 360}, seconds: 0.5}
      - set: {node: ../Trail, to: {emitting: true}}
      - call: ../Fall.start
      - call: ../Home.start
      - wait: 0.9
      - call: ../Home.stop
      - set: {node: ../Fall, to: {velocity: [0, 150]}}
connections:
  - {signal: .departed, to: Swoop.start}
  - {signal: Edge.crossed, to: Fall.stop}
  - {signal: Edge.crossed, to: .come_back}
  - {signal: .returned, to: Fall, set: {velocity: [0, 95]}}
  - {signal: .returned, to: Trail, set: {emitting: false}}
  - {signal: .returned, to: Bounty, set: {points: 0}}
