# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [100, 14], size: [440, 332]}
  Title: {text: Controls, position: [320, 24]}
  Girl: {type: AnimatedSprite, texture: haunt/girl, frames: 4, rows: 4, fps: 6, position: [130, 66]}
  Goal:
    type: Label
    position: [152, 55]
    wrap: 370
    text: You are Grandma. Keep the ghosts from the girl until the timer runs out. Each touch costs her some courage, and at 0 the night is lost.
  Broom: {type: Sprite, texture: haunt/broom, position: [130, 100]}
  BroomText:
    type: Label
    position: [152, 88]
    wrap: 370
    color: silver
    text: The broom knocks ghosts back, and a second hit dispels them. Empty hands do nothing. You hold one thing at a time.
  Salt: {type: Sprite, texture: haunt/salt_shaker, position: [130, 133]}
  SaltText:
    type: Label
    position: [152, 121]
    wrap: 370
    color: silver
    text: The salt lays a line that ghosts cannot cross, and nor can you. It fades, and the shaker comes back.
  Poltergeist: {type: AnimatedSprite, texture: haunt/poltergeist, frames: 4, position: [130, 166]}
  PoltergeistText:
    type: Label
    position: [152, 154]
    wrap: 370
    color: silver
    text: Horned ghosts possess things, which then cross salt. Beat them with the broom to turn them back.
  Keys:
    type: Node2D
    position: [120, 190]
    children:
      Box: {scene: ui/box, size: [400, 114], children: {Caption: {text: KEYS}}}
      Names: {type: Label, position: [7, 20], color: silver, text: "Up\nDown\nLeft\nRight\nPick up, put down\nSwing, lay salt\nPause"}
      Up: {type: KeyLabel, actions: [up], keys_each: 4, gamepad: true, position: [130, 20], color: gold}
      Down: {type: KeyLabel, actions: [down], keys_each: 4, gamepad: true, position: [130, 32], color: gold}
      Left: {type: KeyLabel, actions: [left], keys_each: 4, gamepad: true, position: [130, 44], color: gold}
      Right: {type: KeyLabel, actions: [right], keys_each: 4, gamepad: true, position: [130, 56], color: gold}
      Grab: {type: KeyLabel, actions: [grab], keys_each: 4, gamepad: true, position: [130, 68], color: gold}
      Fire: {type: KeyLabel, actions: [fire], keys_each: 4, gamepad: true, position: [130, 80], color: gold}
      Pause: {type: KeyLabel, actions: [pause], keys_each: 4, gamepad: true, position: [130, 92], color: gold}
  Menu:
    type: Menu
    position: [320, 324]
    children:
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/Back.pressed, to: .close}
