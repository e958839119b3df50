# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [170, 60], size: [300, 240]}
  Title: {text: Records, position: [320, 72]}
  Menu:
    type: ModeList
    position: [320, 114]
    button_size: [260, 20]
    most_shown: 8
    children:
      Daily: {type: DailyButton}
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/Back.pressed, to: .close}
