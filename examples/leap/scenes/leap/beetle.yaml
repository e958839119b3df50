# It walks until it meets a wall, and turns round.
type: Body
size: [14, 12]
groups: [enemies]
bounce: [1, 0]
children:
  Walk: {type: Drift, velocity: [-32, 0], acceleration: [0, 1000]}
  Health: {type: Health, points: 200, explosion: leap/pop}
  Look:
    type: AnimatedSprite
    texture: leap/beetle
    frames: 4
    position: [0, -1]
    animations: {run: {frames: [0, 1, 2, 3]}}
    children:
      Gait: {type: Gait, idle: run}
