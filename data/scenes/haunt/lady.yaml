# yaml-language-server: $schema=../../schema.json
format: 1
# Salt dazes her, and only then can the broom touch her.
scene: haunt/spectre
groups: [ladies]
pace: 0.65
strength: 20
points: 5000
guards: all
salt: dazes
farewell:
  scene: haunt/puff
  scale: [3, 3]
  children:
    Light: {color: magenta}
    Wisps: {count: 60, color: pink}
    Sound: {sound: haunt/restore}
children:
  Glow: {tint: cyan, scale: [1.6, 1.6], position: [0, -18], z_index: 0}
  Sprite: {texture: haunt/lady, position: [0, -18]}
  Rise: {color: magenta, count: 40}
  Music: {type: Music, music: haunt_lady, intensity: 1, process_mode: pausable}
  Moan: {pitch: 0.7}
  Stars: {position: [0, -40]}
  Guard:
    type: Node2D
    groups: [guard]
    children:
      Veil: {type: AnimatedSprite, texture: haunt/lady_halo, frames: 4, position: [0, -18]}
  Court: {type: Spawner, spawns: haunt/wisp, count: 2, interval: 12}
  Strength: {type: Bar, position: [-16, -50], size: [32, 6], color: magenta, z_index: 5}
  Sign: {type: Signpost, texture: haunt/wisp, frames: 4, color: magenta, z_index: 12}
