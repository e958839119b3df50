# yaml-language-server: $schema=../../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [170, 36], size: [300, 280]}
  Title: {text: Practise a pattern, position: [320, 48]}
  Menu:
    type: PatternList
    levels: [barrage_arcade/reef, barrage_arcade/foundry, barrage_arcade/black_sun]
    position: [320, 94]
    button_size: [260, 20]
    hint_width: 280
    most_shown: 9
    children:
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/Back.pressed, to: .close}
