type: CanvasLayer
children:
  Panel: {type: Panel, position: [6, 6], size: [66, 28]}
  Lives: {type: LifeIcons, texture: ui/heart, position: [21, 20], spacing: 9, scale: [2, 2]}
  Board:
    type: ScoreBoard
    position: [484, 6]
    children:
      Panel: {type: Panel, size: [150, 28]}
      Coin: {type: AnimatedSprite, texture: leap/coin, frames: 6, position: [15, 14]}
      Score: {type: Label, position: [27, 4], size: 2, color: cream}
      BestTitle: {type: Label, text: BEST, position: [143, 4], align: right, color: gray}
      HighScore: {type: Label, position: [143, 13], align: right, color: gold}
      Status: {type: Label, position: [148, 30], align: right, color: cream}
      Sparkles: {type: Particles, position: [60, 14], area: [60, 14], count: 1, speed: 12, color: gold}
