# yaml-language-server: $schema=../../schema.json
format: 1
# What the stranger ghosts inherit.
type: Spectre
farewell: haunt/puff
blocked_by: []
children:
  Glow: {type: Sprite, texture: fx/glow, position: [0, -8], opacity: 0.35, glow: true, z_index: 4}
  Sprite: {type: AnimatedSprite, texture: haunt/ghost, frames: 4, fps: 6, position: [0, -9]}
  Rise: {type: Particles, count: 14, speed: 30, spread: 80, area: [14, 4], lifetime: 1, autoplay: true, z_index: 4}
  Moan: {type: Sound, sound: haunt/wail, variation: 0.1, autoplay: true}
  Glance: {type: Sound, sound: haunt/clang, variation: 0.1}
  Sparks: {type: Particles, position: [0, -8], count: 8, speed: 90, lifetime: 0.3, color: yellow, z_index: 5}
  Stars: {type: Particles, texture: haunt/objective, frames: 4, position: [0, -20], count: 5, speed: 14, lifetime: 2.5, z_index: 5}
  Salted:
    type: Spawner
    spawns:
      type: Effect
      z_index: 6
      children:
        Grains: {type: Particles, position: [0, -6], count: 26, speed: 90, gravity: [0, 160], autoplay: true}
        Sound: {type: Sound, sound: haunt/sizzle, autoplay: true}
connections:
  - {signal: .scored, to: group(level).add_points}
  - {signal: .scored, to: group(hud).show_points}
  - {signal: .ghost_salted, to: Salted.spawn}
  - {signal: .dazed, to: Salted.spawn}
  - {signal: .dazed, to: Stars.burst}
  - {signal: .glanced, to: Glance.play}
  - {signal: .glanced, to: Sparks.burst}
