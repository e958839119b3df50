type: Area
size: [4, 4]
children:
  Look: {scene: rocks/looks/shot}
  Fly: {type: Drift, velocity: [360, 0]}
  Harm: {type: Harm, hurts: [targets], frees: true}
  Leave: {type: Bounds}
