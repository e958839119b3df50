# yaml-language-server: $schema=../../../schema.json
format: 1
# The Rectory's helper. Grandma rings it by walking up to it, and it hits every ghost once.
type: Area
size: [26, 18]
detects: [player]
children:
  Glow: {type: Sprite, texture: fx/glow, position: [0, -10], tint: gold, opacity: 0.5, glow: true}
  Look: {type: AnimatedSprite, texture: haunt/rectory_bell, frames: 4, fps: 7, playing: false, position: [0, -8]}
  Sparks: {type: Particles, position: [0, -10], count: 40, speed: 220, lifetime: 0.8, color: gold, z_index: 5}
  Toll: {type: Sound, sound: haunt/clang, pitch: 0.4}
  Ready: {type: Sound, sound: haunt/pickup, pitch: 1.3, volume: 0.6}
  Ring:
    type: Sequence
    autostart: false
    steps:
      - call: ../Toll.play
      - call: ../Sparks.burst
      - call: group(targets).take_damage
      - set: {node: ../Glow, to: {visible: false}}
      - set: {node: ../Look, to: {playing: true}}
      - wait: 2
      - set: {node: ../Look, to: {playing: false, frame: 0, tint: gray}}
      - wait: 10
      - set: {node: ../Look, to: {tint: white}}
      - set: {node: ../Glow, to: {visible: true}}
      - call: ../Ready.play
connections:
  - {signal: .entered, if: {node: Glow, equals: {visible: true}}, to: Ring.start}
