type: Area
shape: circle
groups: [rocks]
children:
  Look: {scene: rocks/looks/rock}
  Fly: {type: Drift, velocity: [0, 78], scatter: 360}
  Wrap: {type: Bounds, does: wrap, rect: [-14, -14, 654, 374]}
  Health: {type: Health, points: 100, explosion: rocks/looks/rubble}
  Harm: {type: Harm}
