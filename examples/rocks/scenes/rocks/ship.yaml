type: Area
shape: circle
groups: [player]
children:
  Look: {scene: rocks/looks/ship}
  Turn: {type: Steer, turn: 230, speed: [0, 0]}
  Engine: {type: Drift, drag: 0.6, max_speed: 240}
  Wrap: {type: Bounds, does: wrap, rect: [-8, -8, 648, 368]}
  Health: {type: Health, shielded: true, explosion: rocks/looks/wreck}
  Shield: {type: Sequence, steps: [wait: 3, free: ../Look/Shield, set: {node: ../Health, to: {shielded: false}}]}
  Gun: {type: Spawner, spawns: rocks/shot, position: [12, 0], local: true}
  Trigger: {type: Sequence, loop: true, steps: [wait_for: ../Fire.held, call: ../Gun.spawn, wait: 0.2]}
  Fire: {type: ActionInput, action: fire}
  Thrust: {type: ActionInput, action: up}
connections:
  - {signal: Thrust.held, to: Engine, set: {thrust: 260}}
  - {signal: Thrust.released, to: Engine, set: {thrust: 0}}
  - {signal: Health.died, to: group(lives).subtract}
