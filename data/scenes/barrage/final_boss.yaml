# yaml-language-server: $schema=../../schema.json
format: 1
# Every form reaches its wall before it can be shot down without an ultimate, so no player misses it.
scene: barrage/boss
kind: final_boss
radius: 30
appears_at: 0
explosion: {scene: barrage/boss_fall, children: {Husk: {texture: barrage/final_boss_4}}}
children:
  Queen:
    type: BossForm
    title: The Moth Queen
    path: [[320, 78], [380, 70], [320, 90], [260, 70]]
    speed: 26
    children:
      Sprite: {type: AnimatedSprite, texture: barrage/final_boss, frames: 4, fps: 6}
      Attack:
        type: Attack
        sound: barrage/enemy_shoot
        steps:
          - include: barrage/attacks/lattice
          - include: barrage/attacks/curtain
          - include: barrage/attacks/crown
  Enraged:
    type: BossForm
    title: The Queen, Enraged
    path: [[320, 70], [410, 84], [320, 64], [230, 84]]
    speed: 40
    children:
      Fury: {type: Sprite, texture: fx/glow, scale: [2.6, 2.2], tint: red, opacity: 0.4, glow: true}
      Sprite: {type: AnimatedSprite, texture: barrage/final_boss, frames: 4, fps: 10}
      Embers: {type: Particles, count: 2, speed: 30, area: [70, 40], gravity: [0, -70], lifetime: 0.8, color: crimson, emitting: true, z_index: -1}
      Attack:
        type: Attack
        sound: barrage/enemy_shoot
        steps:
          - include: barrage/attacks/portcullis
          - include: barrage/attacks/curtain
          - include: barrage/attacks/fireworks
  Skull:
    type: BossForm
    title: Death's Head
    path: [[320, 96], [372, 76], [320, 62], [268, 76]]
    speed: 30
    children:
      Sprite: {type: AnimatedSprite, texture: barrage/final_boss_3, frames: 4, fps: 8}
      Attack:
        type: Attack
        sound: barrage/enemy_shoot
        steps:
          - include: barrage/attacks/scythes
          - include: barrage/attacks/curtain
          - include: barrage/attacks/gaze
  Radiant:
    type: BossForm
    title: The Radiant One
    path: [[320, 92], [340, 86], [320, 80], [300, 86]]
    speed: 10
    children:
      Halo: {type: Sprite, texture: fx/glow, scale: [2.6, 2.6], tint: gold, opacity: 0.35, glow: true}
      Sprite: {type: AnimatedSprite, texture: barrage/final_boss_4, frames: 4, fps: 6}
      Attack:
        type: Attack
        sound: barrage/enemy_shoot
        steps:
          - include: barrage/attacks/prism
          - include: barrage/attacks/curtain
          - include: barrage/attacks/mandala
