# yaml-language-server: $schema=../../../schema.json
format: 1
# The menu of a game that has no scenes/GAME/menu.yaml. So too for the other files here.
type: Page
closable: false
children:
  Music: {type: Music, music: title}
  Space: {type: Sprite, texture: ui/space, centered: false}
  Stars: {type: Starfield, count: 60, speed: 10}
  Front:
    type: Node2D
    groups: [hidden_under_pages]
    children:
      Title:
        type: GameLabel
        position: [320, 36]
        align: center
        size: 4
        color: cream
        children:
          Bob: {type: Tweener, move_by: [0, 4], seconds: 1.8, back_and_forth: true}
      Summary: {type: GameLabel, shows: summary, position: [320, 92], align: center, color: silver, wrap: 420}
      Caption: {type: Label, text: HIGH SCORE, position: [320, 122], align: center, color: gray}
      HighScore: {type: HighScoreLabel, per_difficulty: true, position: [320, 133], align: center, size: 2, color: gold}
      Menu:
        type: Menu
        position: [320, 180]
        button_size: [222, 18]
        gap: 2
        children:
          Play: {type: Button, text: Play, height: 40}
          Daily: {type: DailyButton, icon: ui/calendar, height: 30}
          Levels: {type: Button, text: Levels, hint: Each has its own high score.}
          Packs: {type: PacksButton, beside: true}
          Records: {type: Button, text: Records, flat: true, gap_above: 6, hint: "Top tens, medals and replays."}
          Options: {type: Button, text: Options, flat: true, beside: true, hint: "Keys, sound and comfort."}
          Back: {type: HomeButton, text: Other games, flat: true}
          Exit: {type: Button, text: Exit, flat: true, beside: true}
connections:
  - {signal: "%Play.pressed", to: .play}
  - {signal: "%Levels.pressed", to: .open, args: {page: ui/game/levels}}
  - {signal: "%Options.pressed", to: .open_options}
  - {signal: "%Records.pressed", to: .open, args: {page: ui/records}}
  - {signal: "%Back.pressed", to: .leave}
  - {signal: "%Exit.pressed", to: .quit}
  - {signal: .cancelled, to: .leave}
