# yaml-language-server: $schema=../../schema.json
format: 1
type: Page
closable: false
demo: invaders
children:
  Music: {type: Music, music: title}
  Space: {type: Sprite, texture: ui/space, centered: false}
  Stars: {type: Starfield, count: 60, speed: 10}
  Logo:
    type: Sprite
    texture: invaders/logo
    position: [320, 54]
    groups: [hidden_under_pages]
    children:
      Bob: {type: Tweener, move_by: [0, 4], seconds: 1.8, back_and_forth: true}
  Front:
    type: Node2D
    groups: [hidden_under_pages]
    children:
      Blue: {type: AnimatedSprite, texture: invaders/enemy_blue, frames: 4, fps: 5, position: [234, 124]}
      Red: {type: AnimatedSprite, texture: invaders/enemy_red, frames: 4, fps: 5, position: [258, 124]}
      Green: {type: AnimatedSprite, texture: invaders/enemy_green, frames: 4, fps: 5, position: [382, 124]}
      Yellow: {type: AnimatedSprite, texture: invaders/enemy_yellow, frames: 4, fps: 5, position: [406, 124]}
      Caption: {type: Label, text: HIGH SCORE, position: [320, 106], align: center, color: gray}
      HighScore: {type: HighScoreLabel, level: invaders, position: [320, 117], align: center, size: 2, color: gold}
      Menu:
        type: Menu
        position: [320, 155]
        button_size: [222, 18]
        gap: 2
        hint_width: 230
        children:
          Play: {type: Button, text: Play, caption: "Invaders, the classic game", icon: invaders/enemy_green, frames: 4, height: 30, hint: Shoot one colour to start a chain.}
          Arcade: {type: Button, text: Invaders Arcade, caption: The campaign, icon: medals/crown, height: 44, hint: "Ships, upgrades and bosses, for one or two."}
          Daily: {type: DailyButton, icon: ui/calendar, height: 30}
          Levels: {type: Button, text: More levels, hint: "Other formations, each with its own high score."}
          Others: {type: GameCard, position: [0, 184]}
          Barrage:
            type: GameCard
            game: barrage
            picture: barrage/card
            frames: 8
            position: [-212, 59]
            card_size: [168, 212]
            hint: "Another game: dodge, graze and fight back."
          Haunt:
            type: GameCard
            game: haunt
            picture: haunt/card
            frames: 8
            position: [212, 59]
            card_size: [168, 212]
            hint: "Another game: a broom, salt and a long night."
          Packs: {type: PacksButton, beside: true}
          Records: {type: Button, text: Records, flat: true, gap_above: 6, hint: "Top tens, medals and replays."}
          Options: {type: Button, text: Options, flat: true, beside: true, hint: "Keys, sound and comfort."}
          Exit: {type: Button, text: Exit, flat: true, beside: true}
connections:
  - {signal: "%Play.pressed", to: .play, args: {level: invaders}}
  - {signal: "%Arcade.pressed", to: .open, args: {page: invaders/arcade}}
  - {signal: "%Levels.pressed", to: .open, args: {page: invaders/levels}}
  - {signal: "%Records.pressed", to: .open, args: {page: ui/records}}
  - {signal: "%Options.pressed", to: .open, args: {page: ui/options}}
  - {signal: "%Exit.pressed", to: .quit}
