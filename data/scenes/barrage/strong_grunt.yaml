# yaml-language-server: $schema=../../schema.json
format: 1
type: Grunt
kind: strong_grunt
radius: 13
explosion:
  scene: fx/wreck
  children:
    Blast: {color: magenta}
    Sound: {type: Sound, sound: barrage/big_pop, autoplay: true}
children:
  Sprite: {type: AnimatedSprite, texture: barrage/strong_grunt, frames: 4, fps: 8}
  Guns:
    type: Attack
    sound: barrage/enemy_shoot
    steps:
      - wait: 0.2
      - ring: {bullet: bullets/orb, tint: green, count: 18, speed: 60, scatter: 20}
      - wait: 0.6
      - repeat:
          times: 3
          do:
            - fan: {bullet: bullets/rice, tint: magenta, count: 3, spread: 36, speed: 105, aim: true}
            - wait: 0.14
      - wait: 0.7
