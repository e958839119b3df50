# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [170, 34], size: [300, 292]}
  Title: {text: Options, position: [320, 46]}
  Menu:
    type: Menu
    position: [320, 88]
    button_size: [260, 20]
    gap: 3
    hint_width: 270
    children:
      Keys: {type: Button, text: Keys and buttons, hint: Bind any action to a key or a gamepad button.}
      Music: {type: OptionChoice, text: Music volume, option: music_volume}
      Effects: {type: OptionChoice, text: Effects volume, option: effects_volume}
      Fullscreen: {type: OptionChoice, text: Fullscreen, option: fullscreen, hint: F11 switches it at any time.}
      Shake: {type: OptionChoice, text: Screen shake, option: shake}
      Flashes: {type: OptionChoice, text: Reduced flashes, option: reduced_flashes, hint: Dims flashes and the glare of explosions.}
      Colors: {type: OptionChoice, text: Colour-blind palette, option: color_blind, hint: Keeps reds and greens apart by lightness.}
      Speed: {type: OptionChoice, text: Game speed, option: speed, hint: Runs below 100% are not scored.}
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/Keys.pressed, to: .open, args: {page: ui/keys}}
  - {signal: Menu/Back.pressed, to: .close}
