# yaml-language-server: $schema=../../../schema.json
format: 1
# Behind the arcade's last words and its credits.
type: Node2D
children:
  Music: {type: Music, music: ending}
  Picture: {type: Sprite, texture: endings/daybreak, centered: false}
  Glitter: {type: Particles, position: [392, 230], area: [130, 100], count: 1, speed: 2, lifetime: 0.9, color: cream, glow: true, emitting: true}
  Ship:
    type: AnimatedSprite
    texture: barrage/ship
    frames: 4
    rows: 3
    row: 1
    position: [392, 230]
    children:
      Climb: {type: Tweener, move_by: [0, -84], seconds: 8, ease: out}
      Sway: {type: Tweener, move_by: [4, 0], seconds: 2.2, back_and_forth: true}
  # Keeps the prompt legible.
  Foot: {type: ColorRect, position: [244, 322], size: [152, 19], color: "#0b0a14c0"}
