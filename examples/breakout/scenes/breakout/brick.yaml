type: Area
size: [32, 14]
solid: true
groups: [bricks]
children:
  Health: {type: Health, points: 10}
  Drop:
    type: Spawner
    chance: 0.2
    weights: [2, 3, 1]
    one_of:
      - {scene: breakout/capsule, groups: [wide]}
      - {scene: breakout/capsule, groups: [triple], children: {Look: {row: 1}}}
      - {scene: breakout/capsule, groups: [slow], children: {Look: {row: 2}}}
  Look:
    type: AnimatedSprite
    texture: breakout/bricks
    frames: 6
    rows: 8
    animation: glint
    animations: {glint: {frames: [0, 1, 2, 3, 4, 5], seconds: [4, 0.04, 0.04, 0.04, 0.04, 0.04]}}
connections:
  - {signal: Health.died, to: Drop.spawn}
