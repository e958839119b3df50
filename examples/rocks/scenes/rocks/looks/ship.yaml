type: Node2D
z_index: 2
children:
  Flame:
    type: AnimatedSprite
    texture: rocks/flame
    frames: 4
    fps: 16
    position: [-20, 0]
    visible: false
  Sparks: {type: Particles, position: [-20, 0], count: 1, speed: 40, direction: 180, spread: 50, color: orange, glow: true, trail: true, interval: 0.03}
  Hull: {type: AnimatedSprite, texture: rocks/ship, frames: 2, fps: 2}
  Shield: {type: AnimatedSprite, texture: rocks/shield, frames: 8, fps: 14}
  Halo: {type: Particles, count: 24, speed: 110, color: cyan, glow: true, autoplay: true}
  Whoosh: {type: Sound, sound: rocks/arrive, autoplay: true}
  Rumble: {type: Sound, sound: rocks/thrust, variation: 0.1}
  Pulse: {type: Timer, wait_time: 0.12, autostart: true}
  Thrust: {type: ActionInput, action: up}
connections:
  - {signal: Thrust.held, to: Flame, set: {visible: true}}
  - {signal: Thrust.held, to: Sparks, set: {emitting: true}}
  - {signal: Thrust.released, to: Flame, set: {visible: false}}
  - {signal: Thrust.released, to: Sparks, set: {emitting: false}}
  - {signal: Pulse.timeout, if: {held: up}, to: Rumble.play}
