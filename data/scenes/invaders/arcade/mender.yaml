# yaml-language-server: $schema=../../../schema.json
format: 1
# Grows new ships in the gaps of its formation, six in all.
type: Enemy
green: invaders/mender
children:
  Pollen: {type: Particles, count: 10, speed: 60, lifetime: 0.6, color: mint}
  Mend:
    type: Sequence
    steps:
      - repeat:
          times: 6
          do:
            - wait: {min: 2.5, max: 3.5}
            - call: {to: ../Pollen.burst, args: {at: [0, 0]}}
            - call: group(mended).refill
