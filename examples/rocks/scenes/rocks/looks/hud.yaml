# Under the rocks and the ship, so that it hides neither.
type: Node2D
z_index: -5
children:
  Board:
    type: ScoreBoard
    children:
      Score: {type: Label, position: [10, 6], size: 2, color: cream}
      Best: {type: Label, text: BEST, position: [630, 7], align: right, color: gray}
      HighScore: {type: Label, position: [630, 18], align: right, color: silver}
      Status: {type: Label, position: [630, 29], align: right, color: gold}
      Sparkles: {type: Particles, position: [610, 22], color: gold}
  Lives: {type: LifeIcons, texture: rocks/life, position: [15, 34]}
  Wave: {type: Label, position: [320, 8], align: center, size: 2, color: cyan}
  Chime: {type: Sound, sound: rocks/wave}
  Announce:
    type: Sequence
    autostart: false
    steps:
      - call: ../Chime.play
      - set: {node: ../Wave, to: {position: [320, 110], size: 3, opacity: 1}}
      - wait: 1.4
      - tween: {node: ../Wave, to: {opacity: 0}, seconds: 0.4}
      - set: {node: ../Wave, to: {position: [320, 7], size: 1}}
      - tween: {node: ../Wave, to: {opacity: 1}, seconds: 0.4}
