# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [170, 84], size: [300, 216]}
  Title: {text: More games, position: [320, 96]}
  Menu:
    type: GameList
    position: [320, 142]
    button_size: [260, 20]
    most_shown: 6
    children:
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/Back.pressed, to: .close}
