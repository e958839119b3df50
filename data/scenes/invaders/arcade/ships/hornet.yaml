# yaml-language-server: $schema=../../../../schema.json
format: 1
type: Sequence
steps:
  - set: {node: group(hull), to: {texture: invaders/hornet}}
  - set: {node: group(second_hull), to: {texture: invaders/hornet_2}}
  - set: {node: group(player), to: {weapon: hornet}}
  - set: {node: group(combo), to: {chain: 2, lone_ships_lower: false}}
  - set: {node: group(combo_rule), to: {text: A pair raises it. It drains by itself. Keep firing!}}
children:
  Drain: {type: Sequence, loop: true, steps: [{wait: 2.5}, {call: group(combo).lower}]}
