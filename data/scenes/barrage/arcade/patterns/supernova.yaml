# yaml-language-server: $schema=../../../../schema.json
format: 1
# One star bursts into six, each of those into three, and each of those again.
type: Attack
steps:
  - aimed:
      bullet: bullets/big_orb
      tint: cream
      speed: 70
      scatter: 70
      life:
        - speed: {to: 0, seconds: 0.8}
        - ring: {bullet: bullets/needle, tint: cyan, count: {base: 24, per_difficulty: 6}, speed: {base: 100, per_difficulty: 10}}
        - ring:
            bullet: bullets/big_orb
            tint: gold
            count: 6
            speed: 120
            life:
              - speed: {to: 0, seconds: 0.9}
              - ring:
                  bullet: bullets/star
                  tint: orange
                  count: 3
                  speed: 70
                  life:
                    - speed: {to: 0, seconds: 0.8}
                    - ring: {bullet: bullets/rice, tint: red, count: {base: 6, per_difficulty: 2}, speed: {base: 60, per_difficulty: 8}}
                    - vanish: {}
              - vanish: {}
        - vanish: {}
  - wait: 1.7
