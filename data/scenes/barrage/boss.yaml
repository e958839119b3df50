# yaml-language-server: $schema=../../schema.json
format: 1
# What every boss inherits: ice, sounds and explosions. A boss adds its BossForms.
type: Boss
position: [320, -60]
radius: 26
explosion:
  scene: fx/wreck
  lifetime: 2.2
  children:
    Light: {scale: [4, 4], lifetime: 1}
    Blast: {count: 9, speed: 90, area: [50, 36], lifetime: 1.3}
    Sparks: {count: 90, speed: 260, lifetime: 1.8}
    Sound: {type: Sound, sound: barrage/boss_down, autoplay: true}
change:
  scene: fx/wreck
  children:
    Blast: {count: 5, speed: 70, area: [50, 30], color: pink}
    Sound: {type: Sound, sound: barrage/boss_form, autoplay: true}
children:
  Ice:
    type: Node2D
    z_index: 1
    groups: [ice]
    children:
      A: {type: Sprite, texture: barrage/ice, frames: 3, frame: 0, position: [-20, 8]}
      B: {type: Sprite, texture: barrage/ice, frames: 3, frame: 1, position: [21, 2]}
      C: {type: Sprite, texture: barrage/ice, frames: 3, frame: 2, position: [-9, -14]}
      D: {type: Sprite, texture: barrage/ice, frames: 3, frame: 0, position: [8, 17]}
      Frost: {type: Particles, count: 1, speed: 14, area: [64, 44], lifetime: 0.8, color: cyan, emitting: true}
  Freeze: {type: Sound, sound: barrage/freeze}
connections:
  - {signal: .boss_frozen, to: Freeze.play}
