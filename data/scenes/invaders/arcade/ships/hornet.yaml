# yaml-language-server: $schema=../../../../schema.json
format: 1
type: Sequence
steps:
  - set: {node: ../Player/Ship, to: {texture: invaders/hornet}}
  - set: {node: group(combo), to: {chain: 2, lone_ships_lower: false}}
  - set: {node: ../HUD/Overlay/ComboRule, to: {text: A pair raises it. It drains by itself. Keep firing!}}
children:
  Cannon: {type: Cannon, bullet: invaders/arcade/ships/hornet_shot}
  Drain: {type: Sequence, loop: true, steps: [{wait: 2.5}, {call: group(combo).lower}]}
  Together:
    type: Sequence
    groups: [two_players]
    steps:
      - set: {node: group(hull), to: {texture: invaders/hornet}}
      - set: {node: group(second_hull), to: {texture: invaders/hornet_2}}
