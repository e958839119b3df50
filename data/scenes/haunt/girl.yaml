# yaml-language-server: $schema=../../schema.json
format: 1
type: Girl
children:
  Glow: {type: Sprite, texture: fx/glow, position: [0, -4], scale: [1.3, 1.3], tint: pink, opacity: 0.28, glow: true}
  Shadow: {type: Sprite, texture: haunt/shadow, position: [0, 3]}
  Sprite: {type: AnimatedSprite, texture: haunt/girl, frames: 4, rows: 4, fps: 7, position: [0, -7]}
  Tears: {type: Particles, position: [0, -12], count: 12, speed: 70, spread: 160, gravity: [0, 160], color: cyan, z_index: 5, process_mode: always}
  Joy: {type: Particles, texture: haunt/heart, position: [0, -20], count: 3, speed: 26, spread: 100, lifetime: 1, z_index: 5}
  Scream: {type: Sound, sound: haunt/scare, variation: 0.05, process_mode: always}
  Chime: {type: Sound, sound: haunt/objective}
connections:
  - {signal: .fear_changed, to: Scream.play}
  - {signal: .fear_changed, to: Tears.burst}
  - {signal: .objective_reached, to: Chime.play}
  - {signal: .objective_reached, to: Joy.burst}
