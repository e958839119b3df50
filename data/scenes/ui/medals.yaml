# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [28, 14], size: [584, 328]}
  Title: {text: Medals, position: [320, 22]}
  Menu:
    type: Menu
    position: [320, 294]
    button_size: [180, 20]
    children:
      More: {type: Button, text: More medals, detail: "◀  ▶"}
      Back: {type: Button, text: Back}
  Board: {type: MedalBoard, position: [320, 50]}
connections:
  - {signal: Menu/More.pressed, to: Board.turn}
  - {signal: Menu/More.nudged, to: Board.turn}
  - {signal: Menu/Back.nudged, to: Board.turn}
  - {signal: Menu/Back.pressed, to: .close}
