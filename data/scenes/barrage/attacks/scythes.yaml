# yaml-language-server: $schema=../../../schema.json
format: 1
# Curved blades sweep out from both wings.
type: Attack
steps:
  - together:
      - spiral: {bullet: bullets/petal, tint: red, arms: 4, shots: 60, every: 0.085, step: 6.5, speed: 40, acceleration: 30, final_speed: 85, turn: -32, offset: [-32, -4]}
      - spiral: {bullet: bullets/petal, tint: orange, arms: 4, shots: 60, every: 0.085, step: -6.5, speed: 40, acceleration: 30, final_speed: 85, turn: 32, offset: [32, -4]}
  - wait: 0.8
