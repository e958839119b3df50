type: Effect
z_index: 1
lifetime: 1.2
children:
  Light: {type: Particles, texture: fx/glow, count: 1, speed: 0, lifetime: 0.25, color: orange, glow: true, autoplay: true}
  Dust: {type: Particles, texture: fx/explosion, frames: 8, count: 1, speed: 0, lifetime: 0.45, color: peach, autoplay: true}
  Chips: {type: Particles, texture: rocks/chip, frames: 8, count: 8, speed: 80, lifetime: 1, autoplay: true}
  Sparks: {type: Particles, count: 8, speed: 130, color: gold, glow: true, autoplay: true}
  Crack: {type: Sound, sound: rocks/crack, pitch: 1.25, variation: 0.15, autoplay: true}
