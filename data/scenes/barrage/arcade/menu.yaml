# yaml-language-server: $schema=../../../schema.json
format: 1
scene: ui/dialog
children:
  Panel: {position: [140, 44], size: [360, 272]}
  Title: {text: Barrage Arcade, position: [320, 56]}
  Medusa: {type: AnimatedSprite, texture: barrage/medusa, frames: 4, fps: 5, position: [206, 132]}
  Eclipse: {type: AnimatedSprite, texture: barrage/eclipse, frames: 4, fps: 6, position: [314, 132]}
  Crab: {type: AnimatedSprite, texture: barrage/crab, frames: 4, fps: 5, position: [430, 132]}
  About: {type: Label, text: Graze bullets to raise your multiplier. A hit breaks it., position: [320, 186], align: center, color: silver}
  Menu:
    type: CampaignMenu
    campaign: barrage_arcade
    position: [320, 218]
    button_size: [260, 20]
    hint_width: 270
    children:
      Difficulty: {type: OptionChoice, text: Difficulty, option: difficulty, gap_above: 6, hint: Each difficulty keeps its own high score.}
      Practice: {type: Button, text: Practise a pattern, hint: Fight any pattern that you have met.}
      Credits: {type: Button, text: Credits, flat: true}
      Back: {type: Button, text: Back, flat: true, beside: true}
connections:
  - {signal: Menu/Difficulty.changed, to: Menu.refresh, deferred: true}
  - {signal: Menu/Practice.pressed, to: .open, args: {page: barrage/arcade/practice}}
  - {signal: Menu/Credits.pressed, to: .open, args: {page: ui/credits_page}}
  - {signal: Menu/Back.pressed, to: .close}
