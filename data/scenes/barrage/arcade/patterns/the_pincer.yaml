# yaml-language-server: $schema=../../../../schema.json
format: 1
# Both claws close in and leave a lane, down which the furnace roars.
type: Attack
steps:
  - together:
      - laser: &claw {offset: [-38, 26], angle: 55, sweep: -51, warn: 1, seconds: 3.4, width: 14, tint: orange, sound: barrage/laser}
      - laser: {<<: *claw, offset: [38, 26], angle: -55, sweep: 51}
      - repeat:
          times: 9
          do:
            - fan: {bullet: bullets/petal, tint: red, count: {base: 7, per_difficulty: 2}, spread: 110, speed: {min: 60, max: 90, per_difficulty: 9}, scatter: 20}
            - wait: 0.45
  - fan:
      bullet: bullets/big_orb
      tint: yellow
      count: 3
      spread: 110
      speed: 120
      life:
        - speed: {to: 0, seconds: 1}
        - ring: {bullet: bullets/needle, tint: yellow, count: {base: 16, per_difficulty: 4}, speed: {base: 80, per_difficulty: 10}}
        - vanish: {}
  - wait: 1.2
