# yaml-language-server: $schema=../../schema.json
format: 1
scene: fx/explosion
children:
  Sound: {type: Sound, sound: invaders/pop, variation: 0.08, autoplay: true}
