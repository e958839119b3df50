# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/pause
children:
  Menu:
    children:
      Continue: {text: Resume}
      Leave: {text: Main Menu}
connections:
  - {signal: Menu/Leave.pressed, to: .go_to, args: {screen: haunt/menu}}
  - {signal: Menu/Options.pressed, to: .open, args: {page: haunt/options}}
