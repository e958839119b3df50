type: Area
size: [18, 12]
groups: [springs]
detects: [player]
children:
  Look:
    type: AnimatedSprite
    texture: leap/mushroom
    frames: 4
    position: [0, -3]
    playing: false
    animations: {bounce: {frames: [1, 2, 3, 0], fps: 14, loop: false}}
  Boing: {type: Sound, sound: leap/spring}
connections:
  - {signal: .entered, to: Look.play, args: {animation: bounce}}
  - {signal: .entered, to: Boing.play}
