type: AnimatedSprite
texture: leap/fox
frames: 10
position: [0, -2]
animation: idle
animations:
  idle: {frames: [0, 1, 2, 3], fps: 5}
  run: {frames: [4, 5, 6, 7], fps: 13}
  jump: {frames: [8]}
  fall: {frames: [9]}
children:
  Gait: {type: Gait, jump: jump, fall: fall}
  Dust: {type: Particles, texture: leap/puff, frames: 4, position: [0, 10], count: 5, area: [10, 0], speed: 26, spread: 200, lifetime: 0.3, color: cream, trail: true}
  Hop: {type: Sound, sound: leap/jump, variation: 0.04}
  Ouch: {type: Sound, sound: leap/ouch}
  Tumble:
    type: Sequence
    autostart: false
    steps:
      - call: ../Ouch.play
      - tween: {by: {position: [0, -36], rotation: 180}, seconds: 0.35, ease: out}
      - tween: {by: {position: [0, 110], rotation: 300}, to: {opacity: 0}, seconds: 0.6, ease: in}
