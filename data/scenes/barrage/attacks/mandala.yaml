# yaml-language-server: $schema=../../../schema.json
format: 1
type: Attack
steps:
  - repeat:
      times: 6
      rotate: 18
      do:
        - ring: {bullet: bullets/petal, tint: gold, count: 50, petals: 5, speed: 72, turn: 18}
        - wait: 0.42
        - ring: {bullet: bullets/petal, tint: pink, count: 50, petals: 5, speed: 72, turn: -18, angle: 36}
        - wait: 0.42
  - wait: 1
