# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [170, 84], size: [300, 186]}
  Title: {text: Options, position: [320, 96]}
  Menu:
    type: Menu
    position: [320, 142]
    button_size: [260, 20]
    hint_width: 270
    children:
      Difficulty: {type: OptionChoice, text: Difficulty, option: difficulty, hint: Each difficulty keeps its own high score. Boss deadlines hold in all four.}
      Record: {type: RecordButton, text: Record, level: barrage}
      More: {type: Button, text: "Keys, sound and comfort"}
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/More.pressed, to: .open, args: {page: ui/options}}
  - {signal: Menu/Back.pressed, to: .close}
