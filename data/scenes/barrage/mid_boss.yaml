# yaml-language-server: $schema=../../schema.json
format: 1
scene: barrage/boss
kind: mid_boss
appears_at: 0
explosion: {scene: barrage/boss_fall, children: {Husk: {texture: barrage/mid_boss}}}
children:
  Stag:
    type: BossForm
    title: Jade Stag
    path: [[385, 62], [440, 84], [385, 104], [320, 80], [255, 62], [200, 84], [255, 104], [320, 80]]
    speed: 42
    children:
      Sprite: {type: AnimatedSprite, texture: barrage/mid_boss, frames: 4, fps: 7}
      Attack:
        type: Attack
        sound: barrage/enemy_shoot
        steps:
          - include: barrage/attacks/blossom
          - include: barrage/attacks/cannons
          - include: barrage/attacks/pinwheel
      # It never misses a ship that stands still, and a small step aside is enough.
      Stare:
        type: Attack
        steps:
          - aimed: {bullet: bullets/orb, tint: red, speed: 120, distance: 20}
          - wait: 0.62
