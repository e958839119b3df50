# yaml-language-server: $schema=../../../schema.json
format: 1
# The Lodge's helper. He trots after the girl, and runs at any ghost that comes near.
type: NavigationAgent
size: [10, 10]
children:
  Shadow: {type: Sprite, texture: haunt/shadow, position: [0, 3]}
  Sprite: {type: AnimatedSprite, texture: haunt/lodge_hound, frames: 4, fps: 7, position: [0, -3], children: {Face: {type: Gait, idle: "", run: ""}}}
  Heel: {type: Chase, target: girl, speed: 34, keep: 30}
  Hunt: {type: Chase, target: targets, speed: 70, sight: 56, keep: 6}
  Nip: {type: Harm, hurts: [targets], interval: 2}
  Bark: {type: Sound, sound: haunt/thwack, pitch: 0.6, variation: 0.1}
  Words: {type: FloatingText, position: [0, -18], z_index: 10}
  Rest:
    type: Sequence
    autostart: false
    steps:
      - call: ../Bark.play
      - call: {to: ../Words.pop_up, args: {text: Woof!, color: cream}}
      - set: {node: ../Nip, to: {process_mode: disabled}}
      - set: {node: ../Hunt, to: {process_mode: disabled}}
      - wait: 5
      - set: {node: ../Nip, to: {process_mode: inherit}}
      - set: {node: ../Hunt, to: {process_mode: inherit}}
connections:
  - {signal: Nip.struck, to: Rest.start}
