# yaml-language-server: $schema=../../../schema.json
format: 1
# Weeps a spiral, and then glares.
type: Grunt
kind: strong_grunt
health: 12
radius: 14
explosion:
  scene: fx/wreck
  children:
    Blast: {color: magenta}
    Sound: {type: Sound, sound: barrage/big_pop, variation: 0.08, autoplay: true}
children:
  Sprite: {type: AnimatedSprite, texture: barrage/watcher, frames: 4, fps: 8}
  Gems: {type: Spawner, spawns: barrage/arcade/gem, count: 3, spacing: [14, 0]}
  Gift: {type: Spawner, one_of: [barrage/arcade/rapid, barrage/arcade/repair], chance: 0.6}
  Attack:
    type: Attack
    sound: barrage/enemy_shoot
    steps:
      - spiral: {bullet: bullets/petal, tint: magenta, arms: {base: 3, per_difficulty: 1}, shots: 10, every: 0.14, step: 10, speed: {base: 62, per_difficulty: 8}}
      - laser: {aim: true, count: 2, spread: 26, warn: 0.8, seconds: 0.6, width: 6, tint: red, sound: barrage/laser}
connections:
  - {signal: .exploded, to: Gems.spawn}
  - {signal: .exploded, to: Gift.spawn}
