# yaml-language-server: $schema=../../../schema.json
format: 1
scene: barrage/boss
kind: final_boss
radius: 30
appears_at: 0
explosion:
  scene: barrage/boss_fall
  children:
    Husk: {texture: barrage/crab}
children:
  SlagMortar:
    type: BossForm
    title: Slag Mortar
    health: 220
    path: [[320, 74], [400, 84], [320, 68], [240, 84]]
    speed: 24
    children:
      Aura: {type: Sprite, texture: fx/glow, scale: [3, 2.6], tint: orange, opacity: 0.20, glow: true}
      Sprite: {type: AnimatedSprite, texture: barrage/crab, frames: 4, fps: 5, position: [0, 6]}
      Attack: {type: Attack, sound: barrage/enemy_shoot, steps: [{include: barrage/arcade/patterns/slag_mortar}]}
  PrisonBars:
    type: BossForm
    title: Prison Bars
    health: 230
    path: [[320, 78]]
    speed: 0
    children:
      Aura: {type: Sprite, texture: fx/glow, scale: [3, 2.6], tint: red, opacity: 0.28, glow: true}
      Sprite: {type: AnimatedSprite, texture: barrage/crab, frames: 4, fps: 7, position: [0, 6]}
      Attack: {type: Attack, sound: barrage/enemy_shoot, steps: [{include: barrage/arcade/patterns/prison_bars}]}
  Gearworks:
    type: BossForm
    title: Gearworks
    health: 240
    path: [[320, 78], [370, 70], [320, 88], [270, 70]]
    speed: 16
    children:
      Aura: {type: Sprite, texture: fx/glow, scale: [3, 2.6], tint: cyan, opacity: 0.36, glow: true}
      Sprite: {type: AnimatedSprite, texture: barrage/crab, frames: 4, fps: 9, position: [0, 6]}
      Attack: {type: Attack, sound: barrage/enemy_shoot, steps: [{include: barrage/arcade/patterns/gearworks}]}
  ThePincer:
    type: BossForm
    title: The Pincer
    health: 250
    path: [[320, 78], [370, 70], [320, 88], [270, 70]]
    speed: 12
    children:
      Aura: {type: Sprite, texture: fx/glow, scale: [3, 2.6], tint: gold, opacity: 0.44, glow: true}
      Sprite: {type: AnimatedSprite, texture: barrage/crab, frames: 4, fps: 11, position: [0, 6]}
      Attack: {type: Attack, sound: barrage/enemy_shoot, steps: [{include: barrage/arcade/patterns/the_pincer}]}
