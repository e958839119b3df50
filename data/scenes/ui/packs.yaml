# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [150, 60], size: [340, 240]}
  Title: {text: Packs, position: [320, 72]}
  Menu:
    type: PackList
    position: [320, 114]
    button_size: [300, 20]
    hint_width: 320
    most_shown: 8
    children:
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/Back.pressed, to: .close}
