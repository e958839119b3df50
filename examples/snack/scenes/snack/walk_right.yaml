# One leg of a guard's patrol. The lamp dims before she turns, as a warning.
type: Sequence
steps:
  - set: {node: ../Look, to: {row: 1, playing: true}}
  - set: {node: ../Lamp, to: {position: [34, 0], rotation: 0, opacity: 1}}
  - tween: {by: {position: [160, 0]}, seconds: 4, ease: linear}
  - call: ../Look.stop
  - tween: {node: ../Lamp, to: {opacity: 0.4}, seconds: 1}
