# yaml-language-server: $schema=../../schema.json
format: 1
# The first screen of a site from `invaders web --pack`.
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
      Title: {type: Label, position: [320, 44], align: center, size: 3, color: cream, wrap: 600}
      Author: {type: Label, position: [320, 120], align: center, color: silver}
      Menu:
        type: PackList
        position: [320, 158]
        button_size: [300, 20]
        gap: 2
        most_shown: 7
        children:
          Options: {type: Button, text: Options, hint: "Keys, sound and comfort."}
          Replays: {type: Button, text: Replays, hint: Watch your last and best runs.}
connections:
  - {signal: "%Options.pressed", to: .open, args: {page: ui/options}}
  - {signal: "%Replays.pressed", to: .open, args: {page: ui/replays}}
