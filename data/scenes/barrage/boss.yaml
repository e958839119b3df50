# yaml-language-server: $schema=../../schema.json
format: 1
# What every boss inherits: ice, sounds and explosions. A boss adds its BossForms.
type: Boss
position: [320, -60]
radius: 26
explosion: barrage/boss_fall
change:
  scene: fx/wreck
  children:
    Blast: {count: 5, speed: 70, area: [50, 30], color: pink}
    Rays: {scene: barrage/rays, tint: pink, children: {Grow: {seconds: 0.5}, Thin: {delay: 0.3, seconds: 0.6}}}
    Wave: {scene: barrage/shockwave, tint: pink}
    Shell: {type: Particles, texture: barrage/shard, count: 22, speed: 190, gravity: [0, 200], area: [50, 30], lifetime: 1.1, autoplay: true}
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
  Name: {type: FloatingText, position: [0, 46], lifetime: 1.6, rise: 4, plate: "#0b0a14c0", z_index: 3}
  Freeze: {type: Sound, sound: barrage/freeze}
connections:
  - {signal: .boss_frozen, to: Freeze.play}
  - {signal: .form_named, to: Name.pop_up, args: {color: pink}}
