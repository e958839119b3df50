scene: breakout/brick
children:
  Health: {hits: 2, points: 100, flash: white, explosion: {scene: breakout/shatter, tint: silver}}
  Look: {row: 6}
  Clank: {type: Sound, sound: breakout/clank}
connections:
  - {signal: Health.hurt, to: Look, set: {row: 7}}
  - {signal: Health.hurt, to: Clank.play}
