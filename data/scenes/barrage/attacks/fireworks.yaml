# yaml-language-server: $schema=../../../schema.json
format: 1
# Shells that burst fast, hang, and drift down.
type: Attack
steps:
  - repeat:
      times: 3
      do:
        - ring: {bullet: bullets/star, tint: red, count: 28, speed: 170, acceleration: -260, final_speed: 52, offset: [-42, 0], scatter: 30}
        - wait: 0.45
        - ring: {bullet: bullets/star, tint: yellow, count: 28, speed: 170, acceleration: -260, final_speed: 52, offset: [42, 0], scatter: 30}
        - wait: 0.45
        - ring: {bullet: bullets/ring, tint: magenta, count: 18, speed: 170, acceleration: -260, final_speed: 52, scatter: 30}
        - wait: 0.45
  - wait: 1
