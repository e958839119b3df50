# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [160, 10], size: [320, 340]}
  Title: {text: Keys and buttons, position: [320, 20]}
  Menu:
    type: KeyList
    position: [320, 58]
    button_size: [284, 18]
    gap: 2
    most_shown: 13
    hint_width: 296
    children:
      Restore: {type: RestoreKeysButton, text: Restore defaults, hint: "Menus always answer to the arrows, Enter and Esc."}
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/Back.pressed, to: .close}
