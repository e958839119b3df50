# yaml-language-server: $schema=../../schema.json
format: 1
type: Ship
groups: [player]
z_index: 6
wreck: fx/wreck
children:
  Beam: {type: Beam, position: [0, -10], z_index: -2, process_mode: always}
  Trail: {type: Sprite, texture: fx/glow, tint: cyan, glow: true, visible: false, groups: [dash]}
  Thrust: {type: Sprite, texture: fx/glow, position: [0, 11], scale: [0.4, 0.3], tint: blue, opacity: 0.6, glow: true}
  Hull: {type: AnimatedSprite, texture: barrage/ship, frames: 4, rows: 3, row: 1, fps: 12}
  Bubble: {type: AnimatedSprite, texture: fx/bubble, frames: 4, tint: cyan, visible: false, groups: [safety]}
  Reticle: {type: Sprite, texture: barrage/reticle, visible: false, groups: [focus]}
  Hitbox: {type: Sprite, texture: barrage/hitbox, z_index: 10}
  Muzzle: {type: Particles, position: [0, -12], count: 3, speed: 70, spread: 90, lifetime: 0.14, color: cyan}
  Flare: {type: Particles, texture: fx/glow, position: [0, -12], count: 1, speed: 0, lifetime: 0.3, color: cyan, glow: true}
  Wake: {type: Particles, count: 16, speed: 120, lifetime: 0.4, color: cyan, z_index: -1}
  Sparks: {type: Particles, process_mode: always, count: 20, speed: 140, color: orange, z_index: -1}
  Sounds:
    type: Node
    process_mode: always
    children:
      Shot: {type: Sound, sound: barrage/shoot, variation: 0.05}
      Power: {type: Sound, sound: barrage/power}
      Ultimate: {type: Sound, sound: barrage/ultimate}
      Dash: {type: Sound, sound: barrage/dash}
      Ready: {type: Sound, sound: barrage/ready}
      Refused: {type: Sound, sound: ui/deny, volume: 0.5}
      Hit: {type: Sound, sound: barrage/player_hit}
connections:
  - {signal: .shot, to: "%Shot.play"}
  - {signal: .shot, to: Muzzle.burst, args: {at: [0, 0]}}
  - {signal: .power_shot, to: Flare.burst, args: {at: [0, 0]}}
  - {signal: .power_shot, to: "%Power.play"}
  - {signal: .ultimate_called, to: "%Ultimate.play"}
  - {signal: .dashed, to: "%Dash.play"}
  - {signal: .dashed, to: Wake.burst}
  - {signal: .recharged, to: "%Ready.play"}
  - {signal: .recharged, to: Flare.burst}
  - {signal: .ability_refused, to: "%Refused.play"}
  - {signal: .player_hit, to: "%Hit.play"}
  - {signal: .player_hit, to: Sparks.burst}
