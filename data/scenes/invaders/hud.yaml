# yaml-language-server: $schema=../../schema.json
format: 1
type: HUD
groups: [hud]
children:
  # Points sink into the lane that has been shot clear, away from the next hit.
  Points: {type: FloatingText, plate: black, rise: -22, lifetime: 1.1, merge_within: 150, z_index: 10, process_mode: always}
  Hurt: {type: Fade, color: red, position: [134, -6], size: [372, 372], edge: 22, z_index: -5, process_mode: always}
  Banner: {type: Label, position: [320, 196], align: center, size: 2, color: cream, z_index: 12}
  ChainSound: {type: Sound, sound: invaders/chain}
  Overlay:
    type: CanvasLayer
    children:
      Frame: {type: Sprite, texture: ui/frame, centered: false}
      Logo: {type: Sprite, texture: invaders/logo_small, position: [66, 22]}
      Board: {scene: ui/score_board, position: [10, 44]}
      LivesBox: {scene: ui/box, position: [518, 44], children: {Caption: {text: LIVES}}}
      Lives: {type: LifeIcons, texture: invaders/life, position: [531, 70]}
      LevelBox: {scene: ui/box, position: [518, 94], children: {Caption: {text: LEVEL}}}
      Level: {type: Label, text: "1", position: [525, 108], size: 2, color: cyan}
      Chains:
        type: Node2D
        position: [10, 228]
        children:
          Box: {scene: ui/box, size: [112, 120], children: {Caption: {text: COLOUR CHAINS}}}
          Rule:
            type: Label
            position: [7, 20]
            wrap: 100
            color: slate
            text: Neighbours of one colour fall together.
          Ships: {type: Label, position: [7, 54], color: silver, text: "1 ship\n2 ships\n3 ships\n4 ships\n5 ships"}
          Worth: {type: Label, position: [105, 54], align: right, color: gold}
      Keys:
        type: Node2D
        position: [518, 288]
        groups: [one_player]
        children:
          Box: {scene: ui/box, size: [112, 60], children: {Caption: {text: KEYS}}}
          Names: {type: Label, position: [7, 18], color: silver, text: "Move\nFire\nPause"}
          Move: {type: KeyLabel, actions: [left, right], position: [105, 18], align: right, room: 68, color: gold}
          Fire: {type: KeyLabel, actions: [fire], position: [105, 30], align: right, room: 68, color: gold}
          Pause: {type: KeyLabel, actions: [pause], position: [105, 42], align: right, room: 68, color: gold}
