type: Effect
children:
  Shards: {type: Particles, texture: breakout/shard, frames: 4, count: 16, area: [28, 10], speed: 90, gravity: [0, 320], lifetime: 0.7, autoplay: true}
  Flash:
    type: Sprite
    texture: fx/glow
    scale: [1.8, 1]
    glow: true
    children:
      Fade: {type: Tweener, to_opacity: 0, seconds: 0.25}
  Chime: {type: Sound, sound: breakout/brick, variation: 0.12, autoplay: true}
