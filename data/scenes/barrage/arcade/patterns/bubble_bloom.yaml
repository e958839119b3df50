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
              - ring: {bullet: bullets/petal, tint: pink, count: {base: 7, per_difficulty: 3}, speed: 6, acceleration: 34, final_speed: {base: 50, per_difficulty: 7}, distance: 7}
              - ring: {bullet: bullets/pellet, tint: cyan, count: {base: 3, per_difficulty: 2}, speed: 3, acceleration: 20, final_speed: {base: 40, per_difficulty: 5}}
              - vanish: {}
        - wait: 2.4
