# Clear three waves of rocks with three ships:  invaders play rocks --data examples/rocks
# The rules are here and in scenes/rocks. All that is only seen or heard is in scenes/rocks/looks.
type: Level
children:
  Screen: {scene: rocks/looks/screen}
  Lives: {type: Counter, value: 3, goal: 0}
  Rocks: {type: Counter, counts: rocks, goal: 0}
  Dock: {type: Spawner, spawns: rocks/ship, position: [320, 180], rotation: -90, local: true, total: 1, delay: 1, autostart: false}
  Belt: {type: Spawner, spawns: rocks/large, position: [320, -12], count: 4, area: [640, 0]}
  Saucers: {type: Spawner, spawns: rocks/saucer, position: [-16, 180], area: [0, 240], interval: 12, autostart: false}
  Waves:
    type: Sequence
    steps:
      - wait_for: ../Screen/Start.pressed
      - call: ../Dock.start
      - repeat: {times: 3, do: [call: ../Screen/Wave.add, wait: 2, call: ../Belt.spawn, wait_for: ../Rocks.reached, wait: 1]}
      - call: {to: ..win, args: {reason: The belt is clear.}}
connections:
  - {signal: Rocks.reached, to: Saucers.start}
  - {signal: Dock.cleared, to: Lives.subtract}
  - {signal: Lives.changed, to: Screen/HUD/Lives.set_value}
  - {signal: Lives.changed, when: {value: [1, 2]}, to: Dock.start}
  - {signal: Lives.reached, to: .lose, args: {reason: Out of ships.}}
