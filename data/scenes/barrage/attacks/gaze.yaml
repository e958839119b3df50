# yaml-language-server: $schema=../../../schema.json
format: 1
type: Attack
steps:
  - repeat:
      times: 5
      rotate: 22
      do:
        - ring: {bullet: bullets/pellet, tint: yellow, count: 64, petals: 8, speed: 72}
        - wait: 0.4
        - ring: {bullet: bullets/big_orb, tint: red, count: 12, speed: 92, aim: true}
        - wait: 0.4
