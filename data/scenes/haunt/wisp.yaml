# yaml-language-server: $schema=../../schema.json
format: 1
# Quick and frail, and never alone.
scene: haunt/spectre
groups: [wisps]
pace: 1.7
strength: 1
points: 50
salt: dispels
frightens_once: true
scatter: 44
children:
  Glow: {tint: orange, scale: [0.6, 0.6], opacity: 0.5}
  Sprite: {texture: haunt/wisp, fps: 10, position: [0, -6]}
  Rise: {color: orange, count: 6}
  Moan: {sound: haunt/ghost, pitch: 2, volume: 0.4}
