# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [170, 110], size: [300, 136]}
  Title: {text: Seven nights}
  Menu:
    type: CampaignMenu
    campaign: haunt_nights
    position: [320, 160]
    button_size: [260, 20]
    children:
      Back: {type: Button, text: Back}
connections:
  - {signal: Menu/Back.pressed, to: .close}
