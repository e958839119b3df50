# yaml-language-server: $schema=../../../schema.json
format: 1
# Rings that curl opposite ways, and cross like petals.
type: Attack
steps:
  - repeat:
      times: 5
      rotate: 10
      do:
        - ring: {bullet: bullets/petal, tint: mint, count: 18, speed: 72, turn: 24, distance: 22}
        - ring: {bullet: bullets/petal, tint: green, count: 18, speed: 72, turn: -24, distance: 22}
        - wait: 0.45
  - wait: 0.2
