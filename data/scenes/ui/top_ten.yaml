# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [170, 30], size: [300, 300]}
  Title: {text: Top ten, position: [320, 40]}
  Mode: {type: ModeLabel, position: [320, 66], align: center, color: gold}
  Menu:
    type: TopTenList
    position: [320, 94]
    button_size: [260, 18]
    gap: 2
    children:
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/Back.pressed, to: .close}
