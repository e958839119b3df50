# yaml-language-server: $schema=../../schema.json
format: 1
type: Lair
z_index: -1
children:
  Chill: {type: Sprite, texture: fx/glow, scale: [0.8, 0.45], tint: teal, opacity: 0.55, glow: true}
  Mist: {type: Particles, count: 1, speed: 10, spread: 40, area: [12, 4], lifetime: 1.6, interval: 0.35, color: teal, emitting: true}
