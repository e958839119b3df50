# yaml-language-server: $schema=../../../schema.json
format: 1
# Looks like the unveiled Lady, but for her candle. Anything shatters it.
scene: haunt/spectre
groups: [reflections]
pace: 0.8
strength: 1
points: 100
salt: dispels
frightens_once: true
scatter: 60
farewell: {scene: haunt/puff, children: {Wisps: {color: cyan, gravity: [0, 160], speed: 90}, Sound: {sound: haunt/key}}}
children:
  Glow: {tint: cyan, scale: [1.6, 1.6], position: [0, -18], z_index: 0}
  Sprite: {texture: haunt/lady_reflection, position: [0, -18], opacity: 0.8}
  Moan: {volume: 0.2}
