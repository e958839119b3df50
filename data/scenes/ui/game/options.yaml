# yaml-language-server: $schema=../../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [170, 84], size: [300, 216]}
  Title: {text: Options, position: [320, 96]}
  Menu:
    type: OptionList
    position: [320, 142]
    button_size: [260, 20]
    most_shown: 6
    children:
      More: {type: Button, text: "Keys, sound and comfort"}
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/More.pressed, to: .open, args: {page: ui/options}}
  - {signal: Menu/Back.pressed, to: .close}
