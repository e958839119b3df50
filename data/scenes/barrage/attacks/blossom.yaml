# yaml-language-server: $schema=../../../schema.json
format: 1
# Rings that curl opposite ways, and cross like petals.
type: Attack
steps:
  - repeat:
      times: 5
      rotate: 11
      do:
        - ring: {bullet: bullets/petal, tint: pink, count: 16, speed: 72, turn: 26}
        - ring: {bullet: bullets/petal, tint: magenta, count: 16, speed: 72, turn: -26}
        - wait: 0.55
  - wait: 0.5
