# yaml-language-server: $schema=../../../../schema.json
format: 1
# Beams turn one way and then back. Keep pace with them, through the rings.
type: Attack
steps:
  - together:
      - laser: &beams {count: 6, angle: -20, sweep: {base: 34, per_difficulty: 3}, warn: 1.3, seconds: 3, width: 10, tint: gold, sound: barrage/laser}
      - repeat: &swell
          times: 4
          rotate: 7
          do:
            - ring: {bullet: bullets/ring, tint: cyan, count: {base: 13, per_difficulty: 5}, speed: {base: 50, per_difficulty: 7}, distance: 20}
            - wait: 1.1
  - together:
      - laser: {<<: *beams, angle: 20, sweep: {base: -34, per_difficulty: -3}}
      - repeat: *swell
