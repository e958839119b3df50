type: Area
size: [14, 14]
shape: circle
groups: [coins]
children:
  Health:
    type: Health
    points: 50
    explosion:
      type: Effect
      children:
        Sparks: {type: Particles, count: 8, speed: 60, lifetime: 0.35, color: yellow, autoplay: true}
        Ring: {type: Sound, sound: leap/coin, autoplay: true}
  Look: {type: AnimatedSprite, texture: leap/coin, frames: 6, fps: 10}
