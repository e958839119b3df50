# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
pauses: true
children:
  Panel: {position: [210, 98], size: [220, 160]}
  Title: {text: Paused, position: [320, 110]}
  Menu:
    type: Menu
    position: [320, 156]
    button_size: [180, 20]
    children:
      Continue: {type: Button, text: Continue}
      Leave: {type: Button, text: Go back to main menu}
      Restart: {type: Button, text: Restart}
      Options: {type: Button, text: Options}
connections:
  - {signal: Menu/Continue.pressed, to: .close}
  - {signal: Menu/Restart.pressed, to: .restart}
