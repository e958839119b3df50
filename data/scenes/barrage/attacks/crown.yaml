# yaml-language-server: $schema=../../../schema.json
format: 1
# Six-pointed crowns of stars, with aimed needles between them.
type: Attack
steps:
  - repeat:
      times: 5
      rotate: 30
      do:
        - ring: {bullet: bullets/star, tint: gold, count: 60, petals: 6, speed: 84, distance: 26}
        - wait: 0.5
        - fan: {bullet: bullets/needle, tint: magenta, count: 5, spread: 70, speed: 115, aim: true, distance: 26}
        - wait: 0.5
