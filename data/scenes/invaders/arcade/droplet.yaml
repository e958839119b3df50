# yaml-language-server: $schema=../../../schema.json
format: 1
type: Area
size: [10, 8]
z_index: 18
groups: [strays]
children:
  Look: {type: Sprite, texture: invaders/droplet}
  Fall: {type: Drift, velocity: [-22, 20], acceleration: [0, 26]}
  Edge: {type: Bounds, rect: [140, -20, 500, 350]}
  Health: {type: Health, points: 100, explosion: {scene: invaders/explosion, tint: green}}
  Harm: {type: Harm, frees: true}
