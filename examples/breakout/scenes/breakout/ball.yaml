# The paddle aims it, it breaks what it hits, and it speeds up until a green capsule starts `Speed` again.
type: Body
size: [7, 7]
groups: [balls]
bounce: [1, 1]
children:
  Fly: {type: Drift, velocity: [0, -210], scatter: 50}
  Harm: {type: Harm, hurts: [bricks]}
  Speed:
    type: Sequence
    groups: [speed]
    steps:
      - set: {node: ../Fly, to: {time_scale: 1}}
      - tween: {node: ../Fly, to: {time_scale: 1.6}, seconds: 45, ease: linear}
  Look: {scene: breakout/ball_look}
connections:
  - {signal: .collided, when: {other: Paddle, side: bottom}, to: Fly.deflect, args: {degrees: 60}}
  - {signal: .collided, when: {other: Paddle}, to: Look/Bat.play}
  - {signal: .collided, when: {other: [Left, Right, Top]}, to: Look/Tick.play}
