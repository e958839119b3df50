type: Area
size: [8, 200]
detects: [player]
children:
  Look: {type: AnimatedSprite, texture: leap/flag, frames: 6, fps: 9}
  Confetti: {type: Particles, position: [0, -28], count: 60, speed: 150, gravity: [0, 160], lifetime: 1.4, color: yellow, process_mode: always}
connections:
  - {signal: .entered, to: Confetti.burst, args: {at: [0, 0]}}
