type: Node2D
children:
  Music: {type: Music, music: breakout}
  Camera: {type: Camera}
  Picture: {type: Sprite, texture: breakout/cabinet, centered: false, z_index: -5}
  Logo: {type: Sprite, texture: breakout/logo_small, position: [59, 32]}
  Board:
    type: ScoreBoard
    position: [8, 56]
    children:
      Panel: {type: Panel, size: [102, 104]}
      ScoreTitle: {type: Label, text: SCORE, position: [51, 10], align: center, color: gray}
      Score: {type: Label, position: [51, 22], align: center, size: 2, color: cream}
      BestTitle: {type: Label, text: BEST, position: [51, 52], align: center, color: gray}
      HighScore: {type: Label, position: [51, 64], align: center, size: 2, color: gold}
      Status: {type: Label, position: [51, 87], align: center, color: cyan}
      Sparkles: {type: Particles, position: [51, 32], area: [70, 16], count: 1, speed: 12, color: gold}
  Panel: {type: Panel, position: [530, 56], size: [102, 104]}
  LivesTitle: {type: Label, text: LIVES, position: [581, 66], align: center, color: gray}
  Lives: {type: LifeIcons, texture: breakout/life, position: [559, 88], spacing: 22}
  WallTitle: {type: Label, text: WALL, position: [581, 108], align: center, color: gray}
  Wall: {type: Label, position: [581, 120], align: center, size: 2, color: cream}
  WallCount: {type: Counter, value: 1, text: "{value} / 3"}
  Key: {type: Panel, position: [530, 172], size: [102, 76]}
  Wide: {type: Sprite, texture: breakout/capsules, frames: 4, rows: 3, position: [553, 190]}
  WideText: {type: Label, text: Wide, position: [572, 185], color: silver}
  Triple: {type: Sprite, texture: breakout/capsules, frames: 4, rows: 3, row: 1, position: [553, 210]}
  TripleText: {type: Label, text: Triple, position: [572, 205], color: silver}
  Slow: {type: Sprite, texture: breakout/capsules, frames: 4, rows: 3, row: 2, position: [553, 230]}
  SlowText: {type: Label, text: Slow, position: [572, 225], color: silver}
  Texts: {type: FloatingText, lifetime: 1.5, z_index: 5}
  Boom: {type: Sound, sound: breakout/miss, process_mode: always}
  Fanfare: {type: Sound, sound: breakout/cleared}
  Miss:
    type: Sequence
    autostart: false
    process_mode: always
    steps:
      - call: ../Boom.play
      - call: ../Camera.shake
  NextWall:
    type: Sequence
    autostart: false
    steps:
      - call: ../Fanfare.play
      - call: ../WallCount.add
      - call: {to: ../Texts.pop_up, args: {text: CLEARED, at: [320, 220], color: gold, size: 3}}
connections:
  - {signal: WallCount.changed, to: Wall.set_text}
