type: Node2D
z_index: -10
children:
  Music: {type: Music, music: leap}
  Sky: {type: ParallaxLayer, texture: leap/sky, share: [0, 0]}
  Clouds: {type: ParallaxLayer, texture: leap/clouds, position: [0, 10], share: [0.06, 0], velocity: [-4, 0]}
  Mountains: {type: ParallaxLayer, texture: leap/mountains, position: [0, 110], share: [0.12, 0.1]}
  Woods: {type: ParallaxLayer, texture: leap/woods, position: [0, 200], share: [0.35, 0.3]}
