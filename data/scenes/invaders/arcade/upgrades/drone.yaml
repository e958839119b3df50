# yaml-language-server: $schema=../../../../schema.json
format: 1
type: Sequence
steps: [{call: Launch.spawn}]
children:
  Launch:
    type: Spawner
    position: [320, 310]
    spawns:
      type: Node2D
      z_index: 15
      children:
        Look: {type: AnimatedSprite, texture: invaders/drone, frames: 4, fps: 12}
        Patrol: {type: Oscillate, by: [130, 0], seconds: 9}
        Gun: {type: Spawner, spawns: invaders/arcade/upgrades/spark, interval: 2}
