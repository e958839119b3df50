# yaml-language-server: $schema=../../../../schema.json
format: 1
type: Spawner
limit: 2
spawns:
  scene: invaders/arcade/upgrades/spark
  children:
    Fly: {velocity: [0, -220], scatter: 150}
    Edge: {does: bounce}
    Fuse: {type: Sequence, steps: [{wait: 2.5}, {free: ..}]}
children:
  Chains: {type: ChainListener, ships: 3}
connections:
  - {signal: Chains.chained, to: .spawn_from}
