# yaml-language-server: $schema=../../../schema.json
format: 1
# A wall with no gap. Only a dash gets through it.
type: Attack
steps:
  - wait: 0.6
  - announce: {text: "Dash through the wall: {dash}", seconds: 1.6}
  - repeat:
      times: 3
      do:
        - wall: {bullet: bullets/orb, tint: red, spacing: 6, gap: 0, speed: 125}
        - wait: 0.05
  - wait: 2.2
