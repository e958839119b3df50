# Walks to the right and back. Her lamp sees a girl who is not hidden; bumping into her finds one who is.
type: Area
size: [10, 10]
detects: [player]
children:
  Shadow: {type: Sprite, texture: haunt/shadow, position: [0, 3]}
  Look: {type: AnimatedSprite, texture: haunt/grandma, frames: 4, rows: 4, fps: 6, position: [0, -7]}
  Lamp:
    type: Area
    position: [34, 0]
    size: [56, 20]
    detects: [in_view]
    children:
      Beam: {type: Sprite, texture: snack/beam, tint: gold, glow: true}
  Alarm: {scene: snack/alarm, position: [0, -34]}
  Patrol: {type: Sequence, loop: true, steps: [{include: snack/walk_right}, {include: snack/walk_left}]}
connections:
  - {signal: .entered, to: Alarm/Raise.start}
  - {signal: Lamp.entered, to: Alarm/Raise.start}
