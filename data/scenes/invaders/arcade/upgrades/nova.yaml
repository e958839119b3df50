# yaml-language-server: $schema=../../../../schema.json
format: 1
type: Spawner
spawns:
  type: Sequence
  steps:
    - call: group(shots).clear
    - call: {to: group(player).protect, args: {seconds: 1}}
    - free: .
children:
  Chains: {type: ChainListener, ships: 5}
connections:
  - {signal: Chains.chained, to: .spawn_from}
