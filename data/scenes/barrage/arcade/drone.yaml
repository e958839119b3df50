# yaml-language-server: $schema=../../../schema.json
format: 1
# Drops a rivet that hangs, and then darts at the ship.
type: Grunt
kind: grunt
health: 3
radius: 10
explosion:
  scene: fx/explosion
  children:
    Blast: {color: orange}
    Sound: {type: Sound, sound: barrage/pop, variation: 0.08, autoplay: true}
children:
  Sprite: {type: AnimatedSprite, texture: barrage/drone, frames: 4, fps: 8}
  Gems: {type: Spawner, spawns: barrage/arcade/gem}
  Attack:
    type: Attack
    sound: barrage/enemy_shoot
    steps:
      - wait: 0.5
      - fan:
          bullet: bullets/needle
          tint: cyan
          count: {base: 2, per_difficulty: 1}
          spread: 120
          speed: 50
          life: [{speed: {to: 0, seconds: 0.7}}, {aim: {}}, {speed: {to: {base: 110, per_difficulty: 12}, seconds: 0.5}}]
      - wait: 1.6
connections:
  - {signal: .exploded, to: Gems.spawn}
