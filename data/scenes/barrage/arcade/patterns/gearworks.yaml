# yaml-language-server: $schema=../../../../schema.json
format: 1
# Two cogs of bullets mesh, turn against each other, and fly apart.
type: Attack
steps:
  - repeat:
      times: 4
      rotate: 11
      do:
        - together:
            - spiral: &cog
                bullet: bullets/rice
                tint: gold
                arms: {base: 14, per_difficulty: 3}
                shots: 4
                every: 0.07
                step: 0
                speed: 90
                offset: [-56, 20]
                life: [{wait: 0.6}, {turn: 90}, {turn: {by: 95, seconds: 1}}, {speed: {to: {base: 66, per_difficulty: 8}}}]
            - spiral:
                <<: *cog
                tint: cyan
                offset: [56, 20]
                life: [{wait: 0.6}, {turn: -90}, {turn: {by: -95, seconds: 1}}, {speed: {to: {base: 66, per_difficulty: 8}}}]
        - wait: 0.6
        - aimed: {bullet: bullets/big_orb, tint: red, speed: {base: 80, per_difficulty: 10}}
        - wait: 0.7
