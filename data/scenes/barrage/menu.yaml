# yaml-language-server: $schema=../../schema.json
format: 1
type: Page
closable: false
demo: barrage
children:
  Music: {type: Music, music: barrage_calm}
  Sea: {type: ScrollingBackground, texture: barrage/sea, size: [360, 360], speed: 12, position: [-40, 0]}
  MirroredSea: {type: ScrollingBackground, texture: barrage/sea, size: [360, 360], speed: 12, position: [680, 0], scale: [-1, 1]}
  Logo:
    type: Sprite
    texture: barrage/logo
    position: [320, 62]
    groups: [hidden_under_pages]
    children:
      Bob: {type: Tweener, move_by: [0, 4], seconds: 1.8, back_and_forth: true}
  Queen:
    type: AnimatedSprite
    texture: barrage/final_boss
    frames: 4
    fps: 6
    position: [530, 170]
    children:
      Hover: {type: Tweener, move_by: [0, 14], seconds: 2.4, back_and_forth: true}
  Stag:
    type: AnimatedSprite
    texture: barrage/mid_boss
    frames: 4
    fps: 7
    position: [104, 166]
    children:
      Hover: {type: Tweener, move_by: [12, 8], seconds: 2, back_and_forth: true}
  Ship:
    type: AnimatedSprite
    texture: barrage/ship
    frames: 4
    rows: 3
    row: 1
    position: [96, 296]
    children:
      Hover: {type: Tweener, move_by: [30, -6], seconds: 2.8, back_and_forth: true}
  Front:
    type: Node2D
    groups: [hidden_under_pages]
    children:
      Caption: {type: Label, text: HIGH SCORE, position: [320, 106], align: center, color: gray}
      HighScore: {type: HighScoreLabel, level: barrage, per_difficulty: true, position: [320, 117], align: center, size: 2, color: gold}
      Menu:
        type: Menu
        position: [320, 152]
        button_size: [200, 18]
        gap: 1
        most_shown: 10
        hint_width: 320
        children:
          Play: {type: Button, text: Play, hint: Four phases and two bosses in three minutes.}
          Arcade: {type: Button, text: Arcade, hint: Three stages and twelve patterns.}
          Difficulty: {type: OptionChoice, text: Difficulty, option: difficulty, hint: Each difficulty keeps its own high score.}
          Phases: {type: Button, text: Choose a phase, hint: Start any phase that you have reached.}
          Levels: {type: Button, text: More levels, hint: "Other fights, each with its own high scores."}
          Packs: {type: PacksButton}
          Records: {type: Button, text: Records, hint: "Top tens, medals and the daily challenge."}
          Options: {type: Button, text: Options, hint: "Difficulty, record, keys, sound and comfort."}
          Replays: {type: Button, text: Replays, hint: Watch your last and best runs.}
          Back: {type: Button, text: Back to Invaders}
          Exit: {type: Button, text: Exit}
connections:
  - {signal: "%Play.pressed", to: .play, args: {level: barrage}}
  - {signal: "%Arcade.pressed", to: .open, args: {page: barrage/arcade/menu}}
  - {signal: "%Phases.pressed", to: .open, args: {page: barrage/phases}}
  - {signal: "%Levels.pressed", to: .open, args: {page: barrage/levels}}
  - {signal: "%Options.pressed", to: .open, args: {page: barrage/options}}
  - {signal: "%Records.pressed", to: .open, args: {page: ui/records}}
  - {signal: "%Replays.pressed", to: .open, args: {page: ui/replays}}
  - {signal: "%Back.pressed", to: .go_to, args: {screen: invaders/menu}}
  - {signal: "%Exit.pressed", to: .quit}
  - {signal: .cancelled, to: .go_to, args: {screen: invaders/menu}}
