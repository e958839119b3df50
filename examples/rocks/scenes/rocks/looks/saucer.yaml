type: AnimatedSprite
texture: rocks/saucer
frames: 6
fps: 10
children:
  Siren: {type: Sound, sound: rocks/saucer}
  Wail: {type: Sequence, loop: true, steps: [call: ../Siren.play, wait: 0.75]}
