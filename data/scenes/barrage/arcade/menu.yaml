# yaml-language-server: $schema=../../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [170, 84], size: [300, 186]}
  Title: {text: Barrage Arcade, position: [320, 96]}
  Menu:
    type: CampaignMenu
    campaign: barrage_arcade
    position: [320, 142]
    button_size: [260, 20]
    hint_width: 270
    children:
      Practice: {type: Button, text: Practise a pattern, hint: Fight any pattern that you have met.}
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/Practice.pressed, to: .open, args: {page: barrage/arcade/practice}}
  - {signal: Menu/Back.pressed, to: .close}
