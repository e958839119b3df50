# yaml-language-server: $schema=../../../schema.json
format: 1
# Lances from each cannon in turn, through slow flowers.
type: Attack
steps:
  - repeat:
      times: 2
      do:
        - ring: {bullet: bullets/pellet, tint: green, count: 60, petals: 5, speed: 74, scatter: 72, distance: 20}
        - aimed: {bullet: bullets/needle, tint: yellow, count: 6, speed: 100, offset: [-20, 18]}
        - wait: 0.5
        - aimed: {bullet: bullets/needle, tint: yellow, count: 6, speed: 100, offset: [20, 18]}
        - wait: 0.5
