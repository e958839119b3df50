# yaml-language-server: $schema=../../schema.json
format: 1
# Comes through walls. Only salt stops it.
scene: haunt/spectre
groups: [wraiths]
pace: 0.7
points: 300
guards: all
salt: dispels
passes_walls: true
frightens_once: true
z_index: 4
children:
  Glow: {tint: teal, opacity: 0.5, z_index: 0}
  Sprite: {texture: haunt/wraith, opacity: 0.9}
  Rise: {color: teal}
  Glance: {sound: haunt/salt_gone, pitch: 0.6}
  Sparks: {color: teal}
  Sign: {type: Signpost, texture: haunt/wraith, frames: 4, color: teal, z_index: 8}
