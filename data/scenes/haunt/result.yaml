# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/result
won_title: Safe till morning!
lost_title: Too scary!
children:
  Panel: {size: [260, 236]}
  Menu:
    position: [320, 214]
    button_size: [180, 18]
    gap: 3
    children:
      Next: {type: NextLevelButton, text: Next, visible: true}
      Restart: {text: Play Again}
      Leave: {text: Main Menu}
connections:
  - {signal: Menu/Leave.pressed, to: .go_to, args: {screen: haunt/menu}}
  - {signal: .cancelled, to: .go_to, args: {screen: haunt/menu}}
