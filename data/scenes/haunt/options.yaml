# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [170, 84], size: [300, 164]}
  Title: {text: Options, position: [320, 96]}
  Menu:
    type: Menu
    position: [320, 142]
    button_size: [260, 20]
    hint_width: 270
    children:
      Resume:
        type: OptionChoice
        text: Held key resumes
        option: resume_held_key
        hint: "On: when you let go of a direction, an older one that you still hold counts again."
      More: {type: Button, text: "Keys, sound and comfort"}
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/More.pressed, to: .open, args: {page: ui/options}}
  - {signal: Menu/Back.pressed, to: .close}
