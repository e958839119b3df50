type: Body
size: [10, 18]
groups: [player]
detects: [coins, enemies, water, springs, lanterns]
z_index: 2
children:
  Run: {type: Steer, speed: [135, 0], ramp: 0.1}
  Jump: {type: Jump, height: 60, max_speed: 520}
  Look: {scene: leap/fox_look}
  Hurt:
    type: Sequence
    autostart: false
    steps:
      - set: {to: {detects: []}}
      - call: ../Run.stop
      - call: ../Jump.stop
      - call: ../Look/Tumble.start
      - wait: 1
      - call: group(lives).subtract
      - free: ..
connections:
  - {signal: .entered, when: {other: coins}, to: other.take_damage}
  - {signal: .entered, when: {other: enemies}, if: &falling {node: Jump, above: {velocity.y: 0}}, to: other.take_damage}
  - {signal: .entered, when: {other: enemies}, if: *falling, to: Jump.launch, args: {height: 44}, deferred: true}
  - {signal: .entered, when: {other: enemies}, unless: *falling, to: Hurt.start}
  - {signal: .entered, when: {other: water}, to: Hurt.start}
  - {signal: .entered, when: {other: springs}, to: Jump.launch, args: {height: 125}}
  - {signal: .entered, when: {other: lanterns}, to: group(start).jump_to}
  - {signal: .collided, when: {side: bottom}, to: Look/Dust.burst, args: {at: [0, 0]}}
  - {signal: Jump.jumped, to: Look/Hop.play}
