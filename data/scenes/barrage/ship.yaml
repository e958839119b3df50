# yaml-language-server: $schema=../../schema.json
format: 1
type: Ship
groups: [player]
z_index: 6
wreck: fx/wreck
children:
  Beam: {type: Beam, position: [0, -10], z_index: -2}
  Trail: {type: Sprite, texture: fx/glow, tint: cyan, glow: true, visible: false, groups: [dash]}
  Thrust: {type: Sprite, texture: fx/glow, position: [0, 11], scale: [0.4, 0.3], tint: blue, opacity: 0.6, glow: true}
  Hull: {type: AnimatedSprite, texture: barrage/ship, frames: 4, rows: 3, row: 1, fps: 12}
  Bubble: {type: AnimatedSprite, texture: fx/bubble, frames: 4, tint: cyan, visible: false, groups: [safety]}
  Reticle: {type: Sprite, texture: barrage/ring, scale: [2, 2], tint: cyan, opacity: 0.45, visible: false, groups: [focus]}
  Hitbox: {type: Sprite, texture: barrage/hitbox, z_index: 10}
  Wake: {type: Particles, count: 16, speed: 120, lifetime: 0.4, color: cyan}
  Sparks: {type: Particles, count: 20, speed: 140, color: orange}
  Sounds:
    type: Node
    children:
      Shot: {type: Sound, sound: barrage/shoot, variation: 0.05}
      Power: {type: Sound, sound: barrage/power}
      Ultimate: {type: Sound, sound: barrage/ultimate}
      Dash: {type: Sound, sound: barrage/dash}
      Ready: {type: Sound, sound: barrage/ready}
      Refused: {type: Sound, sound: ui/deny, volume: 0.5}
      Hit: {type: Sound, sound: barrage/player_hit, process_mode: always}
connections:
  - {signal: .shot, to: "%Shot.play"}
  - {signal: .power_shot, to: "%Power.play"}
  - {signal: .ultimate_called, to: "%Ultimate.play"}
  - {signal: .dashed, to: "%Dash.play"}
  - {signal: .dashed, to: Wake.burst}
  - {signal: .recharged, to: "%Ready.play"}
  - {signal: .refused, to: "%Refused.play"}
  - {signal: .player_hit, to: "%Hit.play"}
  - {signal: .player_hit, to: Sparks.burst}
