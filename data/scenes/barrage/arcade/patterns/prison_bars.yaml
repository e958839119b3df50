# yaml-language-server: $schema=../../../../schema.json
format: 1
# Bars come down. Pick a cell, and dodge the rivets inside it.
type: Attack
steps:
  - together:
      - laser: &bar {offset: [-150, -90], warn: 1.1, seconds: 2, width: 12, tint: red}
      - laser: {<<: *bar, offset: [-90, -90]}
      - laser: {<<: *bar, offset: [-30, -90]}
      - laser: {<<: *bar, offset: [30, -90]}
      - laser: {<<: *bar, offset: [90, -90]}
      - laser: {<<: *bar, offset: [150, -90]}
      - repeat: &rivets
          times: 4
          do:
            - fan: {bullet: bullets/needle, tint: cyan, count: {base: 11, per_difficulty: 3}, spread: 150, speed: {base: 72, per_difficulty: 9}, offset: [-36, 24], angle: -15, scatter: 14}
            - wait: 0.4
            - fan: {bullet: bullets/orb, tint: yellow, count: {base: 9, per_difficulty: 3}, spread: 150, speed: {base: 56, per_difficulty: 8}, offset: [36, 24], angle: 15, scatter: 14}
            - wait: 0.4
  - together:
      - laser: {<<: *bar, offset: [-172, -90]}
      - laser: {<<: *bar, offset: [-120, -90]}
      - laser: {<<: *bar, offset: [-60, -90]}
      - laser: {<<: *bar, offset: [0, -90]}
      - laser: {<<: *bar, offset: [60, -90]}
      - laser: {<<: *bar, offset: [120, -90]}
      - laser: {<<: *bar, offset: [172, -90]}
      - repeat: *rivets
