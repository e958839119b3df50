# yaml-language-server: $schema=../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [160, 60], size: [320, 240]}
  Title: {text: Invaders Arcade, position: [320, 72]}
  Queen: {type: AnimatedSprite, texture: invaders/queen, frames: 4, fps: 6, position: [320, 134]}
  Diver: {type: AnimatedSprite, texture: invaders/diver, frames: 4, fps: 5, position: [240, 126]}
  Ironclad: {type: AnimatedSprite, texture: invaders/ironclad, frames: 4, fps: 5, position: [212, 146]}
  Warden: {type: AnimatedSprite, texture: invaders/warden, frames: 4, fps: 5, position: [400, 126]}
  Splitter: {type: AnimatedSprite, texture: invaders/splitter, frames: 4, fps: 5, position: [428, 146]}
  About: {type: Label, text: "Three sectors, by a route that you choose. Hunt long chains.", position: [320, 174], align: center, color: silver}
  Menu:
    type: CampaignMenu
    campaign: invaders_arcade
    position: [320, 206]
    button_size: [260, 20]
    children:
      Credits: {type: Button, text: Credits, flat: true}
      Back: {type: Button, text: Back, flat: true, beside: true}
connections:
  - {signal: Menu/Credits.pressed, to: .open, args: {page: ui/credits_page}}
  - {signal: Menu/Back.pressed, to: .close}
