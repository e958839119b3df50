# yaml-language-server: $schema=../../../../schema.json
format: 1
# Stars take their places in the sky, and then all fall at the ship.
type: Attack
steps:
  - together:
      - repeat:
          times: 3
          rotate: 24
          do:
            - ring:
                bullet: bullets/star
                tint: yellow
                count: {base: 10, per_difficulty: 5}
                petals: 5
                speed: 150
                life: [{speed: {to: 0, seconds: 1.2}}, {wait: 0.4}, {aim: {scatter: 50}}, {speed: {to: {base: 70, per_difficulty: 14}, seconds: 1}}]
            - wait: 0.6
      - repeat:
          times: 3
          rotate: 5
          do:
            - ring: {bullet: bullets/ring, tint: magenta, count: {base: 14, per_difficulty: 6}, speed: {base: 50, per_difficulty: 6}}
            - wait: 0.6
  - laser: {aim: true, count: 3, spread: 60, warn: 1.3, seconds: 0.6, width: 8, tint: cyan, sound: barrage/laser}
