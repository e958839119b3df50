# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [190, 104], size: [260, 190]}
  Title: {text: More levels, position: [320, 116]}
  Menu:
    type: LevelList
    game: invaders
    includes_main: false
    position: [320, 162]
    button_size: [220, 20]
    most_shown: 5
    children:
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/Back.pressed, to: .close}
