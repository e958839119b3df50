# yaml-language-server: $schema=../../schema.json
format: 1
type: Grandma
children:
  Glow: {type: Sprite, texture: fx/glow, position: [0, -6], scale: [1.5, 1.5], tint: peach, opacity: 0.28, glow: true}
  Shadow: {type: Sprite, texture: haunt/shadow, position: [0, 3]}
  Sprite: {type: AnimatedSprite, texture: haunt/grandma, frames: 4, rows: 4, fps: 9, position: [0, -7]}
  Step: {type: Sound, sound: haunt/step, variation: 0.12, volume: 0.6}
  PickUp: {type: Sound, sound: haunt/pickup}
  PutDown: {type: Sound, sound: haunt/put_down}
  Refused: {type: Sound, sound: ui/deny, volume: 0.4}
connections:
  - {signal: .stepped, to: Step.play}
  - {signal: .picked_up, to: PickUp.play}
  - {signal: .put_down, to: PutDown.play}
  - {signal: .refused, to: Refused.play}
