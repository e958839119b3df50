# yaml-language-server: $schema=../../../schema.json
format: 1
scene: fx/wreck
children:
  Sound: {type: Sound, sound: invaders_arcade/boom, variation: 0.15, autoplay: true}
