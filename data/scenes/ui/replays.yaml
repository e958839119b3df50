# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [170, 104], size: [300, 214]}
  Title: {text: Replays, position: [320, 116]}
  Menu:
    type: ReplayList
    position: [320, 162]
    button_size: [260, 20]
    most_shown: 6
    children:
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/Back.pressed, to: .close}
