# yaml-language-server: $schema=../../../schema.json
format: 1
# Shots pass through it while it is faded, but a chain still takes it.
type: Enemy
blue: invaders/phantom
children:
  Sigh: {type: Sound, sound: invaders_arcade/fade, process_mode: pausable}
  Haunt:
    type: Sequence
    loop: true
    process_mode: pausable
    steps:
      - wait: {min: 1.2, max: 2.4}
      - call: ../Sigh.play
      - tween: {to: {opacity: 0.25}, seconds: 0.4}
      - set: {to: {process_mode: disabled}}
      - wait: 1.8
      - set: {to: {process_mode: inherit}}
      - tween: {to: {opacity: 1}, seconds: 0.2}
