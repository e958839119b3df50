# yaml-language-server: $schema=../../../schema.json
format: 1
# Curved blades sweep out from both wings.
type: Attack
steps:
  - repeat:
      times: 5
      do:
        - together:
            - spiral: &blade {bullet: bullets/petal, tint: red, arms: 6, shots: 10, every: 0.067, step: 3, speed: 40, acceleration: 30, final_speed: 85, turn: -32, offset: [-32, -4], distance: 10}
            - spiral: {<<: *blade, tint: gold, step: -3, turn: 32, offset: [32, -4]}
        - wait: 0.15
