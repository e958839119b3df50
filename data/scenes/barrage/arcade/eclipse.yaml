# yaml-language-server: $schema=../../../schema.json
format: 1
scene: barrage/boss
kind: final_boss
radius: 28
appears_at: 0
explosion:
  scene: barrage/boss_fall
  children:
    Husk: {texture: barrage/eclipse}
children:
  CometTails:
    type: BossForm
    title: Comet Tails
    health: 240
    path: [[320, 78], [370, 70], [320, 88], [270, 70]]
    speed: 22
    children:
      Aura: {type: Sprite, texture: fx/glow, scale: [3, 2.6], tint: blue, opacity: 0.20, glow: true}
      Sprite: {type: AnimatedSprite, texture: barrage/eclipse, frames: 4, fps: 5}
      Attack: {type: Attack, sound: barrage/enemy_shoot, steps: [{include: barrage/arcade/patterns/comet_tails}]}
  FallingStars:
    type: BossForm
    title: Falling Stars
    health: 250
    path: [[320, 90], [336, 86], [320, 82], [304, 86]]
    speed: 10
    children:
      Aura: {type: Sprite, texture: fx/glow, scale: [3, 2.6], tint: purple, opacity: 0.28, glow: true}
      Sprite: {type: AnimatedSprite, texture: barrage/eclipse, frames: 4, fps: 7}
      Attack: {type: Attack, sound: barrage/enemy_shoot, steps: [{include: barrage/arcade/patterns/falling_stars}]}
  Supernova:
    type: BossForm
    title: Supernova
    health: 270
    path: [[320, 74], [400, 84], [320, 68], [240, 84]]
    speed: 24
    children:
      Aura: {type: Sprite, texture: fx/glow, scale: [3, 2.6], tint: orange, opacity: 0.36, glow: true}
      Sprite: {type: AnimatedSprite, texture: barrage/eclipse, frames: 4, fps: 9}
      Attack: {type: Attack, sound: barrage/enemy_shoot, steps: [{include: barrage/arcade/patterns/supernova}]}
  Totality:
    type: BossForm
    title: Totality
    health: 300
    path: [[320, 96]]
    speed: 0
    children:
      Aura: {type: Sprite, texture: fx/glow, scale: [3, 2.6], tint: red, opacity: 0.44, glow: true}
      Sprite: {type: AnimatedSprite, texture: barrage/eclipse, frames: 4, fps: 11}
      Attack: {type: Attack, sound: barrage/enemy_shoot, steps: [{include: barrage/arcade/patterns/totality}]}
