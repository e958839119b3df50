# yaml-language-server: $schema=../../../schema.json
format: 1
# A wall with no gap. Only a dash gets through it.
type: Attack
steps:
  - announce: {text: "Dash through the wall: {dash}", seconds: 1.6}
  - repeat:
      times: 3
      do:
        - wall: {bullet: bullets/orb, tint: red, spacing: 7, gap: 0, speed: 130}
        - wait: 0.05
  - wait: 1.3
