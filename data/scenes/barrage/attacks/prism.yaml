# yaml-language-server: $schema=../../../schema.json
format: 1
# A wheel of five colours.
type: Attack
steps:
  - together:
      - spiral: &arm {bullet: bullets/rice, tint: red, arms: 2, shots: 66, every: 0.085, step: 4.7, speed: 66, turn: -16, turn_seconds: 3}
      - spiral: {<<: *arm, tint: orange, angle: 36}
      - spiral: {<<: *arm, tint: yellow, angle: 72}
      - spiral: {<<: *arm, tint: green, angle: 108}
      - spiral: {<<: *arm, tint: magenta, angle: 144}
      - repeat:
          times: 4
          do:
            - wait: 1.3
            - ring: {bullet: bullets/ring, tint: pink, count: 20, speed: 88, aim: true}
  - wait: 0.6
