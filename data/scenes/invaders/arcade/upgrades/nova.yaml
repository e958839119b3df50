# yaml-language-server: $schema=../../../../schema.json
format: 1
type: Spawner
groups: [after_long_chain]
spawns:
  type: Sequence
  steps:
    - call: group(shots).clear
    - call: {to: group(player).protect, args: {seconds: 1}}
    - free: .
