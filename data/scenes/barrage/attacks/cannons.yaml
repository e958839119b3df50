# yaml-language-server: $schema=../../../schema.json
format: 1
# Lances from each cannon in turn, through slow flowers.
type: Attack
steps:
  - repeat:
      times: 3
      do:
        - ring: {bullet: bullets/pellet, tint: green, count: 45, petals: 5, speed: 70, scatter: 72}
        - aimed: {bullet: bullets/needle, tint: yellow, count: 5, speed: 100, offset: [-20, 18]}
        - wait: 0.5
        - aimed: {bullet: bullets/needle, tint: yellow, count: 5, speed: 100, offset: [20, 18]}
        - wait: 0.5
  - wait: 0.4
