# yaml-language-server: $schema=../../../schema.json
format: 1
# Rocks fall through the formation. They hurt, and pay when they are shot.
type: Spawner
groups: [foes]
position: [320, -14]
area: [320, 0]
delay: 3
interval: 2.4
spawns:
  type: Area
  size: [13, 13]
  z_index: 18
  groups: [strays, foes]
  children:
    Look: {type: AnimatedSprite, texture: invaders/meteor, frames: 4, fps: 10, position: [0, -6]}
    Fall: {type: Drift, velocity: [0, 85], scatter: 24}
    Edge: {type: Bounds, rect: [130, -30, 510, 350]}
    Health: {type: Health, points: 150, explosion: {scene: invaders/explosion, tint: orange}}
    Harm: {type: Harm, frees: true}
