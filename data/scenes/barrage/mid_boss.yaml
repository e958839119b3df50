# yaml-language-server: $schema=../../schema.json
format: 1
scene: barrage/boss
kind: mid_boss
children:
  Stag:
    type: BossForm
    title: Jade Stag
    path: [[320, 80], [385, 62], [420, 84], [385, 104], [320, 80], [255, 62], [220, 84], [255, 104]]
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
