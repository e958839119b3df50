# yaml-language-server: $schema=../../../../schema.json
format: 1
# A stray shot of an upgrade. A lone ship that it hits leaves the multiplier alone.
type: Area
size: [4, 6]
detects: [targets]
z_index: 8
children:
  Glow: {type: Sprite, texture: fx/glow, scale: [0.3, 0.3], tint: cyan, glow: true}
  Look: {type: Sprite, texture: fx/spark}
  Trail: {type: Particles, count: 1, speed: 0, interval: 0.03, lifetime: 0.25, color: cyan, trail: true, emitting: true}
  Fly: {type: Drift, velocity: [0, -300]}
  Edge: {type: Bounds, rect: [146, 2, 494, 340]}
  Harm: {type: Harm, hurts: [targets], frees: true, explosion: fx/impact}
connections:
  - {signal: .entered, to: group(combo).hold, args: {seconds: 0.05}}
