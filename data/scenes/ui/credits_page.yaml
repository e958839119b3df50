# yaml-language-server: $schema=../../schema.json
format: 1
# The credits for a menu. They stand still, and give away neither the cast nor the ending.
scene: ui/dialog
children:
  Panel: {position: [190, 18], size: [260, 324]}
  Title: {text: Credits, position: [320, 30]}
  Credits:
    scene: ui/credits
    children:
      Band: {remove: true}
      Roll:
        position: [320, -526]
        children:
          Rise: {remove: true}
          CastHeading: {remove: true}
          BuiltHeading: {position: [0, 628]}
          Built: {position: [0, 644]}
          Debt: {position: [0, 798]}
          Thanks: {remove: true}
  Menu:
    type: Menu
    position: [320, 320]
    button_size: [160, 18]
    children:
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/Back.pressed, to: .close}
