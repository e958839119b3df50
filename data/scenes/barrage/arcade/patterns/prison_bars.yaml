# yaml-language-server: $schema=../../../../schema.json
format: 1
# Bars come down. Pick a cell, and dodge the rivets inside it.
type: Attack
steps:
  - together:
      - laser: &bar {offset: [-126, -42], warn: 1.3, seconds: 1.9, width: 12, tint: red, sound: barrage/laser}
      - laser: {<<: *bar, offset: [-42, -42]}
      - laser: {<<: *bar, offset: [42, -42]}
      - laser: {<<: *bar, offset: [126, -42]}
      - repeat: &rivets
          times: 4
          do:
            - fan: {bullet: bullets/needle, tint: cyan, count: {base: 8, per_difficulty: 3}, spread: 150, speed: {base: 72, per_difficulty: 9}, offset: [-36, 24], angle: -15, scatter: 14}
            - wait: 0.4
            - fan: {bullet: bullets/orb, tint: yellow, count: {base: 6, per_difficulty: 3}, spread: 150, speed: {base: 56, per_difficulty: 8}, offset: [36, 24], angle: 15, scatter: 14}
            - wait: 0.4
  - together:
      - laser: {<<: *bar, offset: [-168, -42]}
      - laser: {<<: *bar, offset: [-84, -42]}
      - laser: {<<: *bar, offset: [0, -42]}
      - laser: {<<: *bar, offset: [84, -42]}
      - laser: {<<: *bar, offset: [168, -42]}
      - repeat: *rivets
