# yaml-language-server: $schema=../../../schema.json
format: 1
# Its barrier covers its neighbours too, and drops every few seconds. A chain goes round it.
type: Enemy
yellow: invaders/warden
children:
  Barrier:
    type: Area
    position: [0, 11]
    size: [46, 4]
    z_index: 2
    children:
      Look: {type: AnimatedSprite, texture: invaders/barrier, frames: 4, fps: 8}
      Health: {type: Health, shielded: true}
  Clank: {type: Sound, sound: invaders_arcade/clank, pitch: 1.5}
  Guard:
    type: Sequence
    loop: true
    steps:
      - wait: {min: 2, max: 3}
      - tween: {node: ../Barrier, to: {opacity: 0}, seconds: 0.3}
      - set: {node: ../Barrier, to: {process_mode: disabled}}
      - wait: 1.8
      - tween: {node: ../Barrier, to: {opacity: 1}, seconds: 0.3}
      - set: {node: ../Barrier, to: {process_mode: inherit}}
connections:
  - {signal: Barrier/Health.glanced, to: Clank.play}
