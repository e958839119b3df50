# yaml-language-server: $schema=../../../schema.json
format: 1
# A wheel of five colours.
type: Attack
steps:
  - together:
      - spiral: &arm {bullet: bullets/rice, tint: red, arms: 2, shots: 62, every: 0.067, step: 3.9, speed: 66, turn: -16, turn_seconds: 3, distance: 34}
      - spiral: {<<: *arm, tint: orange, angle: 36}
      - spiral: {<<: *arm, tint: yellow, angle: 72}
      - spiral: {<<: *arm, tint: green, angle: 108}
      - spiral: {<<: *arm, tint: magenta, angle: 144}
      - repeat:
          times: 3
          do:
            - wait: 1.2
            - ring: {bullet: bullets/ring, tint: pink, count: 20, speed: 88, aim: true, distance: 34}
