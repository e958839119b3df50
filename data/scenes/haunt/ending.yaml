# yaml-language-server: $schema=../../schema.json
format: 1
# Behind the last words of the seven nights, and their credits.
type: Node2D
children:
  Music: {type: Music, music: ending}
  Picture: {type: Sprite, texture: endings/cottage, centered: false}
  Smoke: {type: Particles, position: [495, 61], area: [8, 2], count: 1, spread: 30, speed: 16, gravity: [-4, -2], lifetime: 3, emitting: true}
  Petals: {type: Particles, position: [586, 130], area: [90, 40], count: 1, interval: 0.3, direction: 160, spread: 40, speed: 36, gravity: [0, 5], lifetime: 5, color: pink, emitting: true}
  # Keeps the prompt legible.
  Foot: {type: ColorRect, position: [244, 322], size: [152, 19], color: "#0b0a14c0"}
