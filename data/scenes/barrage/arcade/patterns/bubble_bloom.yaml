# yaml-language-server: $schema=../../../../schema.json
format: 1
# Bubbles drift out, stop, and open as flowers.
type: Attack
steps:
  - repeat:
      times: 5
      rotate: 36
      do:
        - ring:
            bullet: bullets/big_orb
            tint: cyan
            count: 5
            speed: 120
            life:
              - speed: {to: 0, seconds: 1.3}
              - ring: {bullet: bullets/petal, tint: pink, count: {base: 9, per_difficulty: 3}, speed: {base: 44, per_difficulty: 7}}
              - ring: {bullet: bullets/pellet, tint: cyan, count: {base: 4, per_difficulty: 2}, speed: {base: 30, per_difficulty: 5}, angle: 15}
              - vanish: {}
        - wait: 2.1
