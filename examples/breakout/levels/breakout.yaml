# Breakout, with no Python:  invaders play breakout --data examples/breakout
# These are the rules. How it looks and sounds is in scenes/breakout.
type: Level
title: Breakout
children:
  Cabinet: {scene: breakout/cabinet}
  Title: {scene: breakout/title}
  Left: {type: Area, solid: true, position: [120, 200], size: [16, 400]}
  Right: {type: Area, solid: true, position: [520, 200], size: [16, 400]}
  Top: {type: Area, solid: true, position: [320, 8], size: [416, 16]}
  Pit: {type: Area, position: [320, 380], size: [416, 16], detects: [balls]}
  Walls: {scene: breakout/walls}
  Paddle:
    scene: breakout/paddle
    position: [320, 336]
    size: [56, 10]
    solid: true
    detects: [wide, triple, slow]
    children:
      Steer: {type: Steer, speed: [320, 0], ramp: 0.06}
      Serve: {type: Spawner, position: [0, -10], spawns: &ball {scene: breakout/ball}}
      Triple: {type: Spawner, position: [0, -10], spawns: *ball, count: 2, spacing: [24, 0]}
  Fire: {type: ActionInput, action: fire, process_mode: disabled}
  Balls: {type: Counter, counts: balls}
  Lives: {type: Counter, value: 3, goal: 0}
  Wide: {type: Timer, wait_time: 15, one_shot: true}
connections:
  - {signal: Title/Start.released, to: Fire, set: {process_mode: inherit}}
  - {signal: Fire.pressed, unless: {node: group(balls)}, to: Paddle/Serve.spawn}
  - {signal: Pit.entered, to: other.queue_free}
  - {signal: Pit.entered, unless: {node: group(balls)}, to: Lives.subtract}
  - {signal: Lives.reached, to: .lose, args: {reason: That was your last ball.}}
  - {signal: Walls.changed, to: group(balls).queue_free}
  - {signal: Walls.finished, to: .win, args: {reason: Not a brick is left.}}

  - {signal: Paddle.entered, to: other.take_damage}
  - {signal: Paddle.entered, when: {other: triple}, to: Paddle/Triple.spawn}
  - {signal: Paddle.entered, when: {other: slow}, to: group(speed).start}
  - {signal: Paddle.entered, when: {other: wide}, to: Paddle, set: {size: [84, 10]}}
  - {signal: Paddle.entered, when: {other: wide}, to: Paddle/Look, set: {row: 1}}
  - {signal: Paddle.entered, when: {other: wide}, to: Wide.start}
  - {signal: Wide.timeout, to: Paddle, set: {size: [56, 10]}}
  - {signal: Wide.timeout, to: Paddle/Look, set: {row: 0}}

  - {signal: Balls.changed, when: {value: 0}, to: Paddle/Spare, set: {visible: true}}
  - {signal: Balls.changed, when: {value: {min: 1}}, to: Paddle/Spare, set: {visible: false}}
  - {signal: Lives.changed, to: Cabinet/Lives.set_value}
  - {signal: Lives.changed, when: {value: {max: 2}}, to: Cabinet/Miss.start}
  - {signal: Walls.changed, to: Cabinet/NextWall.start}
