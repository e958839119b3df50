# yaml-language-server: $schema=../../../schema.json
format: 1
# Behind the arcade's last words and its credits.
type: Node2D
children:
  Music: {type: Music, music: ending}
  Picture: {type: Sprite, texture: endings/homecoming, centered: false}
  Embers: {type: Particles, position: [146, 86], area: [16, 40], count: 1, direction: 10, spread: 70, speed: 34, lifetime: 3, color: orange, glow: true, emitting: true}
  Ship:
    type: AnimatedSprite
    texture: endings/homeward_ship
    frames: 4
    fps: 10
    position: [240, 70]
    children:
      Glide: {type: Tweener, move_by: [100, 20], seconds: 9, ease: out}
      Bob: {type: Tweener, move_by: [0, 5], seconds: 2.2, back_and_forth: true}
