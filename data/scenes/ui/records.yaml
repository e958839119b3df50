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
      Medals: {type: Button, text: Medals, hint: "How to win each, and those that you have won."}
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/Medals.pressed, to: .open, args: {page: ui/medals}}
  - {signal: Menu/Back.pressed, to: .close}
