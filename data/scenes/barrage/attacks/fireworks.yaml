# yaml-language-server: $schema=../../../schema.json
format: 1
# Shells that burst fast, hang, and drift down.
type: Attack
steps:
  - repeat:
      times: 3
      do:
        - ring: &shell {bullet: bullets/star, tint: red, count: 34, speed: 170, acceleration: -260, final_speed: 54, offset: [-42, 0], scatter: 30}
        - wait: 0.4
        - ring: {<<: *shell, tint: yellow, offset: [42, 0]}
        - wait: 0.4
        - ring: {<<: *shell, bullet: bullets/ring, tint: magenta, count: 20, offset: [0, 0]}
        - wait: 0.4
  - wait: 1
