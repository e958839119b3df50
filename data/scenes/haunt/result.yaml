# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/result
won_title: Safe till morning!
lost_title: Too scary!
children:
  Menu:
    children:
      Restart: {text: Play Again}
      Leave: {text: Main Menu}
connections:
  - {signal: Menu/Leave.pressed, to: .go_to, args: {screen: haunt/menu}}
  - {signal: .cancelled, to: .go_to, args: {screen: haunt/menu}}
