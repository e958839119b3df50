# yaml-language-server: $schema=../../../schema.json
format: 1
# Dives, and sheds sparks to both sides.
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
  Sprite: {type: AnimatedSprite, texture: barrage/comet, frames: 4, fps: 8}
  Gems: {type: Spawner, spawns: barrage/arcade/gem}
  Attack:
    type: Attack
    sound: barrage/enemy_shoot
    steps:
      - wait: 0.6
      - fan: {bullet: bullets/pellet, tint: cyan, count: 2, spread: 130, speed: 10, acceleration: 30, final_speed: {base: 58, per_difficulty: 8}, scatter: 30}
connections:
  - {signal: .exploded, to: Gems.spawn}
