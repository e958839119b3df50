type: CanvasLayer
layer: 2
children:
  Shade: {type: ColorRect, size: [640, 360], color: "#0b0a14b0"}
  Panel: {type: Panel, position: [140, 56], size: [360, 248]}
  Name:
    type: Label
    text: Midnight Snack
    position: [320, 72]
    align: center
    size: 3
    color: gold
    children:
      Bob: {type: Oscillate, by: [0, 2], seconds: 3}
  Cookie: {type: Sprite, texture: snack/cookie, position: [186, 132]}
  Goal: {type: Label, text: "Eat six cookies and get back to bed in two minutes.", position: [206, 127], color: cream}
  Guard: {type: AnimatedSprite, texture: haunt/grandma, frames: 4, rows: 4, fps: 5, position: [186, 158]}
  Lamps: {type: Label, text: "The aunts walk the house. Keep out of their lamps.", position: [206, 155], color: cream}
  Cat: {scene: snack/cat_look, position: [186, 186]}
  Cats: {type: Label, text: "A cat that wakes will tell on you.", position: [206, 183], color: cream}
  Sheet: {type: AnimatedSprite, texture: haunt/ghost, frames: 4, fps: 3, position: [186, 214]}
  Hide: {type: Label, text: "Under your sheet, only a bump gives you away.", position: [206, 211], color: cream}
  Walk: {type: Label, text: "Walk", position: [206, 238], color: gray}
  WalkKeys: {type: KeyLabel, actions: [left, right, up, down], position: [290, 238], color: cyan}
  Hold: {type: Label, text: "Hold to hide", position: [206, 251], color: gray}
  HideKey: {type: KeyLabel, actions: [fire], position: [290, 251], color: cyan}
  Prompt:
    type: Label
    text: Press the hide key to begin
    position: [320, 279]
    align: center
    color: yellow
    children:
      Blink: {type: Tweener, to_opacity: 0.3, seconds: 0.6, back_and_forth: true}
  Start: {type: ActionInput, action: fire}
