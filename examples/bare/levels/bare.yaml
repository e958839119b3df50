# Something to steer, and a way to win:  invaders play bare --data examples/bare
type: Level
title: Bare level
children:
  Sky: {type: Sprite, texture: ui/space, position: [320, 180]}
  Goal:
    type: Area
    position: [460, 180]
    size: [24, 24]
    detects: [player]
    children:
      Look: {type: Sprite, texture: medals/star, scale: [2, 2]}
  Player:
    type: Body
    position: [180, 180]
    size: [24, 24]
    groups: [player]
    children:
      Look: {type: Sprite, texture: ui/heart, scale: [4, 4]}
      Steer: {type: Steer, speed: [160, 160]}
      Bounds: {type: Bounds, rect: [12, 12, 628, 348], does: stop}
connections:
  - {signal: Goal.entered, to: .win}
