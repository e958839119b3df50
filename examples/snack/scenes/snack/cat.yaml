# Sleeps, stirs, and then watches the square round it.
type: States
loop: true
children:
  Asleep:
    type: AnimatedSprite
    texture: haunt/cat
    frames: 6
    fps: 2.5
    last_frame: 3
    children:
      Nap: {type: Timer, wait_time: 2.5, autostart: true}
  Stirring:
    type: Sprite
    texture: haunt/cat
    frames: 6
    frame: 4
    children:
      Mark: {type: Label, text: "?", position: [0, -18], align: center, color: yellow, z_index: 10}
      Square: {type: ColorRect, position: [-32, -32], size: [64, 64], color: "#ffd04020", z_index: -1}
      Stretch: {type: Timer, wait_time: 0.9, autostart: true}
  Awake:
    type: Area
    size: [56, 56]
    detects: [in_view]
    children:
      Square: {type: ColorRect, position: [-32, -32], size: [64, 64], color: "#ffd04068", z_index: -1}
      Look: {type: AnimatedSprite, texture: haunt/cat, frames: 6, fps: 4, frame: 4, first_frame: 4}
      Meow: {type: Sound, sound: haunt/meow}
      Alarm: {scene: snack/alarm, position: [0, -26]}
      Watch: {type: Timer, wait_time: 1.6, autostart: true}
connections:
  - {signal: Asleep/Nap.timeout, to: .next}
  - {signal: Stirring/Stretch.timeout, to: .next}
  - {signal: Awake/Watch.timeout, to: .next}
  - {signal: Awake.entered, to: Awake/Meow.play}
  - {signal: Awake.entered, to: Awake/Alarm/Raise.start}
