# yaml-language-server: $schema=../../../schema.json
format: 1
# The eyes on its wings weep slow rings, and the skull glares through them.
type: Attack
steps:
  - repeat:
      times: 6
      rotate: 22
      do:
        - ring: &tears {bullet: bullets/pellet, tint: yellow, count: 40, speed: 58, offset: [-26, -6], distance: 8}
        - ring: {<<: *tears, tint: orange, offset: [26, -6]}
        - wait: 0.4
        - ring: {bullet: bullets/big_orb, tint: red, count: 12, speed: 92, aim: true, distance: 28}
        - wait: 0.4
