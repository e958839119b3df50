type: Area
size: [22, 11]
z_index: 1
children:
  Fall: {type: Drift, velocity: [0, 80]}
  Gone: {type: Bounds}
  Health:
    type: Health
    points: 50
    explosion:
      type: Effect
      children:
        Sparks: {type: Particles, count: 18, speed: 110, spread: 140, color: cream, glow: true, autoplay: true}
        Chime: {type: Sound, sound: breakout/capsule, autoplay: true}
  Look: {type: AnimatedSprite, texture: breakout/capsules, frames: 4, rows: 3}
