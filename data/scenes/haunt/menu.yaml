# yaml-language-server: $schema=../../schema.json
format: 1
type: Page
closable: false
demo: haunt
children:
  Music: {type: Music, music: haunt}
  Night: {type: Sprite, texture: haunt/title, centered: false}
  Front:
    type: Node2D
    groups: [hidden_under_pages]
    children:
      Logo:
        type: Sprite
        texture: haunt/logo
        position: [164, 56]
        children:
          Bob: {type: Tweener, move_by: [0, 4], seconds: 1.8, back_and_forth: true}
      Caption: {type: Label, text: HIGH SCORE, position: [164, 100], align: center, color: gray}
      HighScore: {type: HighScoreLabel, level: haunt, position: [164, 111], align: center, size: 2, color: gold}
      Menu:
        type: Menu
        position: [164, 151]
        button_size: [278, 18]
        gap: 2
        children:
          NewGame: {type: Button, text: New Game, caption: "Haunt, the classic game", icon: haunt/ghost, frames: 4, height: 30, hint: Keep the ghosts from the girl until dawn.}
          Nights: {type: Button, text: Seven nights, caption: The campaign, icon: medals/house, height: 44, hint: "A week of stranger houses, for one or two."}
          Daily: {type: DailyButton, icon: ui/calendar, height: 30}
          Houses: {type: Button, text: Houses, hint: "Harder houses, each with its own best result."}
          Packs: {type: PacksButton, beside: true}
          Controls: {type: Button, text: Controls, beside: true, hint: How to play.}
          Records: {type: Button, text: Records, flat: true, gap_above: 6, hint: "Top tens, medals and replays."}
          Options: {type: Button, text: Options, flat: true, beside: true, hint: "Walking, keys, sound and comfort."}
          Back: {type: Button, text: Back, flat: true, beside: true, hint: To Invaders and the other games.}
          Quit: {type: Button, text: Quit, flat: true, beside: true}
connections:
  - {signal: "%NewGame.pressed", to: .play, args: {level: haunt}}
  - {signal: "%Nights.pressed", to: .open, args: {page: haunt/nights}}
  - {signal: "%Houses.pressed", to: .open, args: {page: haunt/houses}}
  - {signal: "%Options.pressed", to: .open, args: {page: haunt/options}}
  - {signal: "%Controls.pressed", to: .open, args: {page: haunt/controls}}
  - {signal: "%Records.pressed", to: .open, args: {page: ui/records}}
  - {signal: "%Back.pressed", to: .go_to, args: {screen: invaders/menu}}
  - {signal: "%Quit.pressed", to: .quit}
  - {signal: .cancelled, to: .go_to, args: {screen: invaders/menu}}
