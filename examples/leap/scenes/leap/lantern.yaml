type: Area
size: [16, 160]
groups: [lanterns]
detects: [player]
children:
  Look:
    type: AnimatedSprite
    texture: leap/lantern
    frames: 3
    playing: false
    animations: {lit: {frames: [1, 2], fps: 3}}
  Glow: {type: Sprite, texture: fx/glow, position: [0, -8], tint: gold, opacity: 0.6, glow: true, visible: false}
  Chime: {type: Sound, sound: leap/lantern}
connections:
  - {signal: .entered, to: Look.play, args: {animation: lit}, one_shot: true}
  - {signal: .entered, to: Glow, set: {visible: true}, one_shot: true}
  - {signal: .entered, to: Chime.play, one_shot: true}
