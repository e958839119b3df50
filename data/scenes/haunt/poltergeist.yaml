# yaml-language-server: $schema=../../schema.json
format: 1
type: Poltergeist
farewell: haunt/puff
becomes: haunt/possessed
children:
  Glow: {type: Sprite, texture: fx/glow, position: [0, -8], tint: magenta, opacity: 0.35, glow: true}
  Sprite: {type: AnimatedSprite, texture: haunt/poltergeist, frames: 4, fps: 8, position: [0, -9], opacity: 0.82}
  Rise: {type: Particles, count: 14, speed: 30, spread: 80, area: [14, 4], lifetime: 1, color: magenta, autoplay: true, z_index: 4}
  Moan: {type: Sound, sound: haunt/ghost, pitch: 1.35, variation: 0.1, autoplay: true}
