# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
pauses: true
children:
  Title: {text: Paused}
  Menu:
    type: Menu
    position: [320, 168]
    button_size: [180, 20]
    children:
      Continue: {type: Button, text: Continue}
      Leave: {type: Button, text: Go back to main menu}
      Options: {type: Button, text: Options}
connections:
  - {signal: Menu/Continue.pressed, to: .close}
