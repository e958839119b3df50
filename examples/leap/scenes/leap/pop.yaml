type: Effect
children:
  Puffs: {type: Particles, texture: leap/puff, frames: 4, count: 12, speed: 70, lifetime: 0.45, autoplay: true}
  Thud: {type: Sound, sound: leap/stomp, autoplay: true}
