# yaml-language-server: $schema=../../../../schema.json
format: 1
type: Sequence
steps:
  - set: {node: group(hull), to: {texture: invaders/anvil}}
  - set: {node: group(second_hull), to: {texture: invaders/anvil_2}}
  - set: {node: group(player), to: {weapon: anvil}}
  - set: {node: group(combo), to: {chain: 4}}
  - set: {node: group(combo_rule), to: {text: "A chain of four raises it. Passing one up for a lone ship lowers it."}}
