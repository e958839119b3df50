type: Area
shape: circle
groups: [player]
children:
  Look: {scene: rocks/looks/ship}
  Turn: {type: Steer, turn: 230, speed: [0, 0]}
  Engine: {type: Drift, thrust: 260, throttle: up, drag: 0.6, max_speed: 240}
  Wrap: {type: Bounds, does: wrap, rect: [-8, -8, 648, 368]}
  Health: {type: Health, shielded: true, explosion: rocks/looks/wreck}
  Shield: {type: Sequence, steps: [wait: 3, free: ../Look/Shield, set: {node: ../Health, to: {shielded: false}}]}
  Fire: {type: ActionInput, action: fire}
  Gun: {type: Attack, hurts: targets, local: true, rotation: -90, sound: rocks/shoot,
        steps: [wait_for: ../Fire.held, fan: {bullet: rocks/looks/shot, count: 1, speed: 360, distance: 12}, wait: 0.2]}
