# yaml-language-server: $schema=../../../schema.json
format: 1
# Walls with a gap to find, and lances for whoever lingers.
type: Attack
steps:
  - repeat:
      times: 4
      do:
        - wall: {bullet: bullets/needle, tint: green, spacing: 8, gap: 56, gap_within: 80, speed: 72}
        - wait: 0.6
        - aimed: {bullet: bullets/orb, tint: pink, count: 4, speed: 90}
        - wait: 0.65
