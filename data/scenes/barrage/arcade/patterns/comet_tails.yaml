# yaml-language-server: $schema=../../../../schema.json
format: 1
# Comets curve past, and their tails spread out behind them.
type: Attack
steps:
  - ring: &comets
      bullet: bullets/big_orb
      tint: yellow
      count: {base: 4, per_difficulty: 1}
      aim: true
      angle: -25
      speed: 125
      turn: 26
      life:
        - repeat:
            times: 10
            do:
              - wait: 0.17
              - fan: {bullet: bullets/rice, tint: gold, count: 2, spread: 110, speed: 2, acceleration: 20, final_speed: {base: 52, per_difficulty: 8}}
  - wait: 2
  - ring:
      <<: *comets
      tint: pink
      angle: 25
      turn: -26
      life:
        - repeat:
            times: 10
            do:
              - wait: 0.17
              - fan: {bullet: bullets/rice, tint: magenta, count: 2, spread: 110, speed: 2, acceleration: 20, final_speed: {base: 52, per_difficulty: 8}}
  - wait: 2
