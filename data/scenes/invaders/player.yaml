# yaml-language-server: $schema=../../schema.json
format: 1
type: Player
z_index: 16  # over explosions and texts, and under the enemies' bullets
bullet: invaders/player_bullet
wreck: fx/wreck
children:
  Thrust:
    type: Sprite
    texture: fx/glow
    position: [0, 9]
    scale: [0.45, 0.3]
    tint: blue
    opacity: 0.6
    glow: true
  Ship: {type: AnimatedSprite, texture: invaders/player, frames: 4, fps: 12, position: [0, 1]}
  Bubble: {type: AnimatedSprite, texture: fx/bubble, frames: 4, tint: cyan, visible: false, groups: [safety]}
  Muzzle:
    type: Particles
    position: [0, -9]
    count: 4
    speed: 60
    spread: 110
    lifetime: 0.16
    color: cyan
  Shot: {type: Sound, sound: invaders/shoot, variation: 0.05}
  Hit: {type: Sound, sound: invaders/player_hit, process_mode: always}
connections:
  - {signal: .bullet_fired, to: Shot.play}
  - {signal: .bullet_fired, to: Muzzle.burst}
  - {signal: .player_hit, to: Hit.play}
