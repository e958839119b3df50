# yaml-language-server: $schema=../../../../schema.json
format: 1
type: Sequence
loop: true
steps:
  - wait: 9
  - choose:
      - call: {to: group(drop_red).spawn_from, args: {at: [{min: 220, max: 420}, 180]}}
      - call: {to: group(drop_blue).spawn_from, args: {at: [{min: 220, max: 420}, 180]}}
      - call: {to: group(drop_green).spawn_from, args: {at: [{min: 220, max: 420}, 180]}}
      - call: {to: group(drop_yellow).spawn_from, args: {at: [{min: 220, max: 420}, 180]}}
  - wait: 5
