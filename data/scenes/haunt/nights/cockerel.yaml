# yaml-language-server: $schema=../../../schema.json
format: 1
# The Farmhouse's helper. At each false dawn the ghosts all but stop.
type: Node2D
children:
  Perch: {type: Sprite, texture: haunt/farm_perch, position: [0, 1]}
  Sprite: {type: AnimatedSprite, texture: haunt/farm_cockerel, frames: 4, fps: 2, last_frame: 1, position: [0, -9]}
  Words: {type: FloatingText, position: [0, -28], lifetime: 2.5, rise: 6, plate: "#0b0a14c0", z_index: 10}
  Voice: {type: Sound, sound: haunt/meow, pitch: 1.7}
  Sky:
    type: CanvasLayer
    children:
      Dawn: {type: Fade, color: gold, position: [0, 40], size: [640, 320], edge: 20, seconds: 3}
  Clock: {type: Timer, wait_time: 16, autostart: true, one_shot: false}
  Crow:
    type: Sequence
    autostart: false
    steps:
      - call: ../Voice.play
      - call: {to: ../Words.pop_up, args: {text: Cock-a-doodle-doo!, color: gold}}
      - call: {to: ../Sky/Dawn.flash, args: {amount: 0.7}}
      - boost: {tunable: haunt.ghosts.speed, times: 0.1, seconds: 3}
      - set: {node: ../Sprite, to: {last_frame: 3, first_frame: 2, frame: 2, fps: 5}}
      - wait: 1.5
      - set: {node: ../Sprite, to: {first_frame: 0, last_frame: 1, frame: 0, fps: 2}}
connections:
  - {signal: Clock.timeout, to: Crow.start}
