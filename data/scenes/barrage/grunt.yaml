# yaml-language-server: $schema=../../schema.json
format: 1
type: Grunt
kind: grunt
radius: 9
explosion:
  scene: fx/explosion
  children:
    Light: {color: orange}
    Blast: {color: gold}
    Sound: {type: Sound, sound: barrage/pop, variation: 0.08, autoplay: true}
children:
  Sprite: {type: AnimatedSprite, texture: barrage/grunt, frames: 4, fps: 10}
  Sting:
    type: Attack
    sound: barrage/enemy_shoot
    steps:
      - wait: 0.7
      - aimed: {bullet: bullets/orb, tint: red, speed: 85, scatter: 10}
      - wait: 1.6
