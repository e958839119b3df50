# yaml-language-server: $schema=../../schema.json
format: 1
# After a win: dawn breaks, fireworks go up, and the ship flies home. It is only for show.
type: Node2D
process_mode: always
children:
  Dawn: {type: Sprite, texture: barrage/dawn, centered: false, opacity: 0, glow: true, z_index: -9}
  Words: {type: Label, text: THE SKY IS CLEAR, position: [320, 34], align: center, size: 2, color: cream, opacity: 0, z_index: 4}
  Fireworks: {type: Particles, count: 70, speed: 80, gravity: [0, 36], lifetime: 1.4}
  Bang: {type: Sound, sound: barrage/pop, variation: 0.2, volume: 0.6}
  Away: {type: Sound, sound: barrage/dash}
  Show:
    type: Sequence
    autostart: false
    steps:
      - together:
          - tween: {node: ../Dawn, to: {opacity: 1}, seconds: 2.5}
          - sequence:
              - wait: 1.2
              - tween: {node: ../Words, to: {opacity: 1}, seconds: 0.6}
          - sequence:
              - wait: 1.8
              - call: ../Away.play
              - tween: {node: group(player), by: {position: [0, -420]}, seconds: 1.3, ease: in}
          - sequence:
              - wait: 1.3
              - repeat:
                  times: 5
                  do:
                    - call: ../Bang.play
                    - call: {to: ../Fireworks.burst, args: {at: [205, 110], color: gold}}
                    - wait: 0.4
                    - call: {to: ../Fireworks.burst, args: {at: [440, 80], color: pink}}
                    - wait: 0.4
                    - call: ../Bang.play
                    - call: {to: ../Fireworks.burst, args: {at: [240, 200], color: cyan}}
                    - wait: 0.4
                    - call: {to: ../Fireworks.burst, args: {at: [420, 180], color: mint}}
                    - wait: 0.4
