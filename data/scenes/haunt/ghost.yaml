# yaml-language-server: $schema=../../schema.json
format: 1
type: Ghost
farewell: haunt/puff
children:
  Glow: {type: Sprite, texture: fx/glow, position: [0, -8], tint: cyan, opacity: 0.3, glow: true}
  Sprite: {type: AnimatedSprite, texture: haunt/ghost, frames: 4, fps: 6, position: [0, -8], opacity: 0.7}
  Rise: {type: Particles, count: 14, speed: 30, spread: 80, area: [14, 4], lifetime: 1, color: cyan, autoplay: true, z_index: 4}
  Moan: {type: Sound, sound: haunt/ghost, variation: 0.15, autoplay: true}
