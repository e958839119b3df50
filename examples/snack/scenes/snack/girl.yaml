# The player. Lamps and cats notice `Shape`, which is switched off under the sheet; a bump notices the girl herself.
type: Body
groups: [player]
children:
  Steer: {type: Steer, speed: [76, 76]}
  Shape: {type: Area, size: [8, 8], groups: [in_view]}
  Glow: {type: Sprite, texture: fx/glow, position: [0, -4], scale: [1.3, 1.3], tint: pink, opacity: 0.3, glow: true}
  Shadow: {type: Sprite, texture: haunt/shadow, position: [0, 3]}
  Look: {type: AnimatedSprite, texture: haunt/girl, frames: 4, rows: 4, fps: 8, playing: false, position: [0, -7]}
  Sheet: {type: AnimatedSprite, texture: haunt/ghost, frames: 4, fps: 3, position: [0, -6], visible: false}
  Rustle: {type: Sound, sound: haunt/swing, volume: 0.5}
  Down: {type: ActionInput, action: down}
  Right: {type: ActionInput, action: right}
  Left: {type: ActionInput, action: left}
  Up: {type: ActionInput, action: up}
  Hide: {type: ActionInput, action: fire}
connections:
  - {signal: Down.held, to: Look, set: {row: 0, playing: true}}
  - {signal: Right.held, to: Look, set: {row: 1, playing: true}}
  - {signal: Left.held, to: Look, set: {row: 2, playing: true}}
  - {signal: Up.held, to: Look, set: {row: 3, playing: true}}
  - {signal: Down.released, to: Look.stop}
  - {signal: Right.released, to: Look.stop}
  - {signal: Left.released, to: Look.stop}
  - {signal: Up.released, to: Look.stop}

  - {signal: Hide.pressed, to: Rustle.play}
  - {signal: Hide.pressed, to: Steer.stop}
  - {signal: Hide.pressed, to: Shape, set: {process_mode: disabled}}
  - {signal: Hide.pressed, to: Look, set: {visible: false}}
  - {signal: Hide.pressed, to: Sheet, set: {visible: true}}
  - {signal: Hide.released, to: Steer.start}
  - {signal: Hide.released, to: Shape, set: {process_mode: inherit}}
  - {signal: Hide.released, to: Look, set: {visible: true}}
  - {signal: Hide.released, to: Sheet, set: {visible: false}}
