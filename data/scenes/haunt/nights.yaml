# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [160, 70], size: [320, 220]}
  Title: {text: Seven nights, position: [320, 82]}
  Blob: {type: AnimatedSprite, texture: haunt/blob, frames: 4, fps: 4, scale: [2, 2], position: [212, 142]}
  Wraith: {type: AnimatedSprite, texture: haunt/wraith, frames: 4, fps: 5, scale: [2, 2], position: [262, 142]}
  Lady: {type: AnimatedSprite, texture: haunt/lady, frames: 4, fps: 4, position: [320, 140]}
  Knight: {type: AnimatedSprite, texture: haunt/knight, frames: 4, fps: 4, scale: [2, 2], position: [378, 142]}
  Poltergeist: {type: AnimatedSprite, texture: haunt/poltergeist, frames: 4, fps: 6, scale: [2, 2], position: [428, 142]}
  About: {type: Label, text: "A new house each night. Mind the girl, and pack well.", position: [320, 182], align: center, color: silver}
  Menu:
    type: CampaignMenu
    campaign: haunt_nights
    position: [320, 212]
    button_size: [260, 20]
    children:
      Credits: {type: Button, text: Credits, flat: true}
      Back: {type: Button, text: Back, flat: true, beside: true}
connections:
  - {signal: Menu/Credits.pressed, to: .open, args: {page: ui/credits_page}}
  - {signal: Menu/Back.pressed, to: .close}
