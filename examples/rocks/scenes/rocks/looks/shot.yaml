type: Sprite
texture: rocks/shot
children:
  Zap: {type: Sound, sound: rocks/shoot, variation: 0.06, autoplay: true}
