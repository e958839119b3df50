# yaml-language-server: $schema=../../schema.json
format: 1
# The part of the HUD for two players: each one's share of the score, and their keys.
type: Node2D
children:
  Shares:
    type: Node2D
    position: [10, 160]
    children:
      Box: {scene: ui/box, size: [112, 62], children: {Caption: {text: SHARES}}}
      Ship1: {type: Sprite, texture: invaders/player, frames: 4, groups: [hull], position: [18, 28]}
      Share1: {type: ShareLabel, text: "P1  ", position: [105, 22], align: right, color: cyan}
      Ship2: {type: Sprite, texture: invaders/player_2, frames: 4, groups: [second_hull], position: [18, 49]}
      Share2: {type: ShareLabel, text: "P2  ", player: 2, position: [105, 43], align: right, color: pink}
  Keys:
    type: Node2D
    position: [518, 288]
    children:
      Box: {scene: ui/box, size: [112, 60], children: {Caption: {text: KEYS}}}
      Names: {type: Label, position: [7, 18], color: silver, text: "P1\nP2\nPause"}
      First: {type: KeyLabel, actions: [left, right, fire], position: [105, 18], align: right, room: 80, color: gold}
      Second: {type: KeyLabel, actions: [left_2, right_2, fire_2], position: [105, 30], align: right, room: 80, color: gold}
      Pause: {type: KeyLabel, actions: [pause], position: [105, 42], align: right, room: 68, color: gold}
