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
    position: [320, 54]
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
      Caption: {type: Label, text: HIGH SCORE, position: [320, 98], align: center, color: gray}
      HighScore: {type: HighScoreLabel, level: barrage, per_difficulty: true, position: [320, 109], align: center, size: 2, color: gold}
      Plate: {type: ColorRect, position: [176, 135], size: [288, 198], color: "#0b0a14a0"}
      Menu:
        type: Menu
        position: [320, 149]
        button_size: [278, 18]
        gap: 2
        hint_width: 280
        children:
          Play: {type: Button, text: Play, caption: "Barrage, the classic game", icon: barrage/grunt, frames: 4, height: 30, hint: Four phases and two bosses in three minutes.}
          Arcade: {type: Button, text: Barrage Arcade, caption: The campaign, icon: medals/sun, height: 44, hint: Three stages and twelve patterns.}
          Daily: {type: DailyButton, icon: ui/calendar, height: 30}
          Phases: {type: Button, text: Choose a phase, hint: Start any phase that you have reached.}
          Levels: {type: Button, text: More levels, beside: true, hint: "Other fights, each with its own high scores."}
          Difficulty: {type: OptionChoice, text: Difficulty, option: difficulty, hint: Each difficulty keeps its own high score.}
          Packs: {type: PacksButton}
          Records: {type: Button, text: Records, flat: true, gap_above: 6, hint: "Top tens, medals and replays."}
          Options: {type: Button, text: Options, flat: true, beside: true, hint: "Difficulty, record, keys, sound and comfort."}
          Back: {type: Button, text: Back, flat: true, beside: true, hint: To Invaders and the other games.}
          Exit: {type: Button, text: Exit, flat: true, beside: true}
connections:
  - {signal: "%Play.pressed", to: .play, args: {level: barrage}}
  - {signal: "%Arcade.pressed", to: .open, args: {page: barrage/arcade/menu}}
  - {signal: "%Phases.pressed", to: .open, args: {page: barrage/phases}}
  - {signal: "%Levels.pressed", to: .open, args: {page: barrage/levels}}
  - {signal: "%Options.pressed", to: .open, args: {page: barrage/options}}
  - {signal: "%Records.pressed", to: .open, args: {page: ui/records}}
  - {signal: "%Back.pressed", to: .go_to, args: {screen: invaders/menu}}
  - {signal: "%Exit.pressed", to: .quit}
  - {signal: .cancelled, to: .go_to, args: {screen: invaders/menu}}
