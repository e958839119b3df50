# yaml-language-server: $schema=../../../schema.json
format: 1
# Glides by, and fires a narrow fan.
type: Grunt
kind: grunt
health: 2
radius: 10
explosion:
  scene: fx/explosion
  children:
    Blast: {color: cyan}
    Sound: {type: Sound, sound: barrage/pop, variation: 0.08, autoplay: true}
children:
  Sprite: {type: AnimatedSprite, texture: barrage/ray, frames: 4, fps: 8}
  Gems: {type: Spawner, spawns: barrage/arcade/gem}
  Attack:
    type: Attack
    sound: barrage/enemy_shoot
    steps:
      - wait: 0.8
      - fan: {bullet: bullets/rice, tint: pink, count: {base: 2, per_difficulty: 1}, spread: 30, speed: {base: 70, per_difficulty: 8}, aim: true}
      - wait: 2.2
connections:
  - {signal: .exploded, to: Gems.spawn}
