# yaml-language-server: $schema=../../../../schema.json
format: 1
# Each claw lobs a shell at the ship, which bursts into slag.
type: Attack
steps:
  - aimed: &shell
      bullet: bullets/big_orb
      tint: red
      offset: [-36, 24]
      speed: 140
      scatter: 50
      life:
        - speed: {to: 0, seconds: 1.1}
        - ring: {bullet: bullets/star, tint: orange, count: {base: 12, per_difficulty: 4}, speed: {base: 66, per_difficulty: 8}}
        - ring: {bullet: bullets/pellet, tint: yellow, count: {base: 10, per_difficulty: 5}, speed: {min: 28, max: 56, per_difficulty: 6}}
        - vanish: {}
  - wait: 1
  - aimed: {<<: *shell, offset: [36, 24]}
  - wait: 1
