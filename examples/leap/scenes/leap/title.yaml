type: CanvasLayer
layer: 2
children:
  Logo:
    type: Sprite
    texture: leap/logo
    position: [320, 82]
    children:
      Bob: {type: Oscillate, by: [0, 3], seconds: 3}
  Panel: {type: Panel, position: [204, 134], size: [232, 92]}
  Goal: {type: Label, text: Reach the flag. Land on what is in the way., position: [320, 146], align: center, color: cream}
  Run: {type: Label, text: Run, position: [326, 166], align: right, color: gray}
  RunKeys: {type: KeyLabel, actions: [left, right], position: [336, 166], color: cyan}
  Jump: {type: Label, text: Hold to jump higher, position: [326, 179], align: right, color: gray}
  JumpKey: {type: KeyLabel, actions: [fire], position: [336, 179], color: cyan}
  Prompt:
    type: Label
    text: Press the jump key to begin
    position: [320, 203]
    align: center
    color: yellow
    children:
      Blink: {type: Tweener, to_opacity: 0.3, seconds: 0.6, back_and_forth: true}
  Start: {type: ActionInput, action: fire}
connections:
  - {signal: Start.released, to: .queue_free}
