# yaml-language-server: $schema=../../../schema.json
format: 1
# Walls with a gap to find, and lances for whoever lingers.
type: Attack
steps:
  - repeat:
      times: 4
      do:
        - wall: {bullet: bullets/needle, tint: green, spacing: 7, gap: 56, gap_within: 70, speed: 76}
        - wait: 0.6
        - aimed: {bullet: bullets/orb, tint: magenta, count: 4, speed: 90, distance: 26}
        - wait: 0.5
