# yaml-language-server: $schema=../../../schema.json
format: 1
type: Attack
steps:
  - repeat:
      times: 4
      rotate: 15
      do:
        - ring: {bullet: bullets/star, tint: gold, count: 48, petals: 6, speed: 82}
        - wait: 0.45
        - fan: {bullet: bullets/needle, tint: pink, count: 5, spread: 70, speed: 115, aim: true}
        - wait: 0.45
