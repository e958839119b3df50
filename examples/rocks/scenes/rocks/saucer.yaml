type: Area
size: [28, 16]
children:
  Look: {scene: rocks/looks/saucer}
  Fly: {type: Drift, velocity: [64, 0], scatter: 30}
  Leave: {type: Bounds}
  Health: {type: Health, points: 500, explosion: rocks/looks/wreck}
  Harm: {type: Harm}
  Gun: {type: Attack, steps: [wait: {min: 1.2, max: 2.2}, aimed: {bullet: bullets/orb, tint: green, speed: 110, scatter: 30}]}
