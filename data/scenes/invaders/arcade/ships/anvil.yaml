# yaml-language-server: $schema=../../../../schema.json
format: 1
type: Sequence
steps:
  - set: {node: ../Player/Ship, to: {texture: invaders/anvil}}
  - set: {node: group(combo), to: {chain: 4}}
  - set: {node: ../HUD/Overlay/ComboRule, to: {text: "A chain of four raises it. Passing one up for a lone ship lowers it."}}
children:
  Cannon: {type: Cannon, bullet: invaders/arcade/ships/anvil_shot}
  Together:
    type: Sequence
    groups: [two_players]
    steps:
      - set: {node: group(hull), to: {texture: invaders/anvil}}
      - set: {node: group(second_hull), to: {texture: invaders/anvil_2}}
