type: Node2D
z_index: -10
children:
  Picture: {type: ParallaxLayer, texture: rocks/sky, share: [0, 0]}
  Glints: {type: Particles, position: [260, 130], area: [520, 260], count: 1, speed: 0, lifetime: 2, color: gray, emitting: true, interval: 0.25}
  Camera: {type: Camera, groups: [camera]}
  Music: {type: Music, music: rocks}
