# yaml-language-server: $schema=../../../schema.json
format: 1
scene: barrage/boss
kind: final_boss
radius: 28
appears_at: 0
explosion:
  scene: barrage/boss_fall
  children:
    Husk: {texture: barrage/medusa}
children:
  BubbleBloom:
    type: BossForm
    title: Bubble Bloom
    health: 190
    path: [[320, 78], [370, 70], [320, 88], [270, 70]]
    speed: 22
    children:
      Aura: {type: Sprite, texture: fx/glow, scale: [3, 2.6], tint: cyan, opacity: 0.20, glow: true}
      Sprite: {type: AnimatedSprite, texture: barrage/medusa, frames: 4, fps: 5, position: [0, 14]}
      Attack: {type: Attack, sound: barrage/enemy_shoot, steps: [{include: barrage/arcade/patterns/bubble_bloom}]}
  TrailingTendrils:
    type: BossForm
    title: Trailing Tendrils
    health: 200
    path: [[320, 90], [336, 86], [320, 82], [304, 86]]
    speed: 8
    children:
      Aura: {type: Sprite, texture: fx/glow, scale: [3, 2.6], tint: pink, opacity: 0.28, glow: true}
      Sprite: {type: AnimatedSprite, texture: barrage/medusa, frames: 4, fps: 7, position: [0, 14]}
      Attack: {type: Attack, sound: barrage/enemy_shoot, steps: [{include: barrage/arcade/patterns/trailing_tendrils}]}
  Lighthouse:
    type: BossForm
    title: Lighthouse
    health: 210
    path: [[320, 78]]
    speed: 0
    children:
      Aura: {type: Sprite, texture: fx/glow, scale: [3, 2.6], tint: gold, opacity: 0.36, glow: true}
      Sprite: {type: AnimatedSprite, texture: barrage/medusa, frames: 4, fps: 9, position: [0, 14]}
      Attack: {type: Attack, sound: barrage/enemy_shoot, steps: [{include: barrage/arcade/patterns/lighthouse}]}
  SpringTide:
    type: BossForm
    title: Spring Tide
    health: 220
    path: [[320, 90], [336, 86], [320, 82], [304, 86]]
    speed: 12
    children:
      Aura: {type: Sprite, texture: fx/glow, scale: [3, 2.6], tint: blue, opacity: 0.44, glow: true}
      Sprite: {type: AnimatedSprite, texture: barrage/medusa, frames: 4, fps: 11, position: [0, 14]}
      Attack: {type: Attack, sound: barrage/enemy_shoot, steps: [{include: barrage/arcade/patterns/spring_tide}]}
