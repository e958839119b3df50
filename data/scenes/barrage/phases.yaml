# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [170, 72], size: [300, 210]}
  Title: {text: Choose a phase, position: [320, 84]}
  Menu:
    type: PhaseList
    level: barrage
    position: [320, 130]
    button_size: [260, 20]
    most_shown: 8
    children:
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/Back.pressed, to: .close}
