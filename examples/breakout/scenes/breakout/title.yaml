type: CanvasLayer
children:
  Logo:
    type: Sprite
    texture: breakout/logo
    position: [320, 184]
    children:
      Bob: {type: Oscillate, by: [0, 2], seconds: 3}
  Hint: {type: Label, text: The ends of the paddle send the ball wide., position: [320, 222], align: center, color: cream}
  Move: {type: Label, text: Move, position: [312, 242], align: right, color: gray}
  MoveKeys: {type: KeyLabel, actions: [left, right], position: [322, 242], color: cyan}
  Serve: {type: Label, text: Serve, position: [312, 255], align: right, color: gray}
  ServeKey: {type: KeyLabel, actions: [fire], position: [322, 255], color: cyan}
  Prompt:
    type: Label
    text: Press the serve key to begin
    position: [320, 290]
    align: center
    color: yellow
    children:
      Blink: {type: Tweener, to_opacity: 0.3, seconds: 0.6, back_and_forth: true}
  Start: {type: ActionInput, action: fire}
connections:
  - {signal: Start.released, to: .queue_free}
