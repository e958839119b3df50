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
        position: [164, 152]
        button_size: [170, 18]
        gap: 2
        most_shown: 9
        children:
          NewGame: {type: Button, text: New Game, hint: Keep the ghosts from the girl until dawn.}
          Nights: {type: Button, text: Seven nights, hint: "A week of bigger houses and stranger ghosts."}
          Houses: {type: Button, text: Houses, hint: "Harder houses, each with its own best result."}
          Packs: {type: PacksButton}
          Records: {type: Button, text: Records, hint: "Top tens, medals and the daily challenge."}
          Options: {type: Button, text: Options, hint: "Walking, keys, sound and comfort."}
          Controls: {type: Button, text: Controls, hint: How to play.}
          Replays: {type: Button, text: Replays, hint: Watch your last and best runs.}
          Back: {type: Button, text: Back to Invaders}
          Quit: {type: Button, text: Quit}
connections:
  - {signal: "%NewGame.pressed", to: .play, args: {level: haunt}}
  - {signal: "%Nights.pressed", to: .open, args: {page: haunt/nights}}
  - {signal: "%Houses.pressed", to: .open, args: {page: haunt/houses}}
  - {signal: "%Options.pressed", to: .open, args: {page: haunt/options}}
  - {signal: "%Controls.pressed", to: .open, args: {page: haunt/controls}}
  - {signal: "%Records.pressed", to: .open, args: {page: ui/records}}
  - {signal: "%Replays.pressed", to: .open, args: {page: ui/replays}}
  - {signal: "%Back.pressed", to: .go_to, args: {screen: invaders/menu}}
  - {signal: "%Quit.pressed", to: .quit}
  - {signal: .cancelled, to: .go_to, args: {screen: invaders/menu}}
