# yaml-language-server: $schema=../../../schema.json
format: 1
# Marks the ship with a line, and then burns it.
type: Grunt
kind: strong_grunt
health: 14
radius: 14
explosion:
  scene: fx/wreck
  children:
    Blast: {color: orange}
    Sound: {type: Sound, sound: barrage/big_pop, variation: 0.08, autoplay: true}
children:
  Sprite: {type: AnimatedSprite, texture: barrage/turret, frames: 4, fps: 8}
  Gems: {type: Spawner, spawns: barrage/arcade/gem, count: 3, spacing: [14, 0]}
  Gift: {type: Spawner, one_of: [barrage/arcade/rapid, barrage/arcade/repair], chance: 0.4}
  Attack:
    type: Attack
    sound: barrage/enemy_shoot
    steps:
      - wait: 0.3
      - laser: {aim: true, warn: 1, seconds: 0.6, width: 8, tint: orange, offset: [0, 12], sound: barrage/laser}
      - ring: {bullet: bullets/orb, tint: yellow, count: {base: 14, per_difficulty: 4}, speed: {base: 56, per_difficulty: 8}, scatter: 30}
      - wait: 0.7
connections:
  - {signal: .exploded, to: Gems.spawn}
  - {signal: .exploded, to: Gift.spawn}
