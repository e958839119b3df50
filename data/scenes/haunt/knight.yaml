# yaml-language-server: $schema=../../schema.json
format: 1
# Its shield stops the broom. Go round it, or daze it with salt.
scene: haunt/spectre
groups: [knights]
pace: 0.8
strength: 3
points: 300
guards: front
salt: dazes
children:
  Glow: {tint: blue}
  Sprite: {texture: haunt/knight, fps: 5}
  Moan: {sound: haunt/clang, pitch: 0.5}
  Guard:
    type: Node2D
    groups: [guard]
    children:
      Shield: {type: Sprite, texture: haunt/shield, position: [0, -6]}
