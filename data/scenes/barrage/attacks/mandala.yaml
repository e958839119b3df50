# yaml-language-server: $schema=../../../schema.json
format: 1
# Flowers inside flowers, turning against each other.
type: Attack
steps:
  - repeat:
      times: 6
      rotate: 18
      do:
        - ring: &flower {bullet: bullets/petal, tint: gold, count: 60, petals: 5, speed: 74, turn: 14, distance: 34}
        - wait: 0.5
        - ring: {<<: *flower, tint: magenta, turn: -14, angle: 36}
        - wait: 0.5
  - wait: 0.8
