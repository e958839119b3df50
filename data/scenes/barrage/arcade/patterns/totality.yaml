# yaml-language-server: $schema=../../../../schema.json
format: 1
# The corona flares, in spokes that step round, through two crossing spirals. The eye finds a ship that hides.
type: Attack
steps:
  - together:
      - spiral: &arm {bullet: bullets/petal, tint: gold, arms: {base: 7, per_difficulty: 1}, shots: 40, every: 0.18, step: 9, speed: {base: 70, per_difficulty: 8}, turn: -20, distance: 26}
      - spiral: {<<: *arm, tint: magenta, step: -9, turn: 20}
      - repeat:
          times: 3
          rotate: 10
          do:
            - laser: {count: 12, angle: 5, warn: 1.2, seconds: 1.2, width: 8, tint: red, sound: barrage/laser}
            - aimed: {bullet: bullets/big_orb, tint: cyan, speed: {base: 60, per_difficulty: 8}}
