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
      # For a game whose own menu has none. Otherwise it hides.
      Daily: {type: DailyButton}
      Medals: {type: Button, text: Medals, gap_above: 8, hint: "How to win each, and those that you have won."}
      Replays: {type: Button, text: Replays, beside: true, hint: Watch your last and best runs.}
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/Medals.pressed, to: .open, args: {page: ui/medals}}
  - {signal: Menu/Replays.pressed, to: .open, args: {page: ui/replays}}
  - {signal: Menu/Back.pressed, to: .close}
