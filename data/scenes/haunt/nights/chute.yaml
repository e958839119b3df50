# yaml-language-server: $schema=../../../schema.json
format: 1
# The Inn's hazard. It rattles, and then a keg rolls out to the right.
type: Node2D
children:
  Look: {type: Sprite, texture: haunt/inn_chute, z_index: -1}
  Rattle: {type: Sound, sound: haunt/rattle, pitch: 0.6}
  Dust: {type: Particles, count: 12, speed: 40, color: tan}
  Loose:
    type: Sequence
    loop: true
    steps:
      - wait: 12
      - call: ../Rattle.play
      - call: ../Dust.burst
      - wait: 1.5
      - spawn: haunt/nights/keg
