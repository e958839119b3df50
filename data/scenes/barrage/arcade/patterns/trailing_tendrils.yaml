# yaml-language-server: $schema=../../../../schema.json
format: 1
# Strands that sway as they sink. Swim between two, and mind the stings.
type: Attack
steps:
  - together:
      - spiral:
          bullet: bullets/rice
          tint: cyan
          arms: {base: 7, per_difficulty: 2}
          shots: 18
          every: 0.11
          step: 0.5
          speed: {base: 70, per_difficulty: 8}
          distance: 20
          life: &sway
            - turn: {by: 30, seconds: 0.4}
            - repeat: {times: 3, do: [{turn: {by: -60, seconds: 0.8}}, {turn: {by: 60, seconds: 0.8}}]}
      - sequence:
          - wait: 1
          - aimed: &sting {bullet: bullets/orb, tint: gold, count: {base: 2, per_difficulty: 1}, speed: {base: 80, per_difficulty: 8}}
  - wait: 0.4
  - spiral: {bullet: bullets/rice, tint: pink, arms: {base: 7, per_difficulty: 2}, shots: 18, every: 0.11, step: -0.5, angle: 16, speed: {base: 70, per_difficulty: 8}, distance: 20, life: *sway}
  - aimed: *sting
  - wait: 0.4
