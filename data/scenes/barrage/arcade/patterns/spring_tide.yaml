# yaml-language-server: $schema=../../../../schema.json
format: 1
# A wave runs out, is drawn back, and then breaks across itself.
type: Attack
steps:
  - repeat:
      times: 6
      rotate: 13
      do:
        - ring:
            bullet: bullets/petal
            tint: blue
            count: {base: 15, per_difficulty: 6}
            speed: 150
            life: [{speed: {to: 0, seconds: 1.2}}, {turn: {by: 150, seconds: 0.4}}, {speed: {to: {base: 58, per_difficulty: 8}, seconds: 1}}]
        - ring:
            bullet: bullets/petal
            tint: pink
            count: {base: 15, per_difficulty: 6}
            speed: 120
            life: [{speed: {to: 0, seconds: 1.2}}, {turn: {by: -150, seconds: 0.4}}, {speed: {to: {base: 58, per_difficulty: 8}, seconds: 1}}]
        - wait: 1.5
