# Sleeps, stirs, and then watches the square round it.
type: States
loop: true
children:
  Asleep:
    scene: snack/cat_look
    children:
      Nap: {type: Timer, wait_time: 2.5, autostart: true}
  Stirring:
    scene: snack/cat_look
    animation: stir
    children:
      Mark: {type: Label, text: "?", position: [0, -18], align: center, color: yellow, z_index: 10}
      Square: {type: ColorRect, position: [-32, -32], size: [64, 64], color: "#ffd04020", z_index: -1}
  Awake:
    type: Area
    size: [56, 56]
    detects: [in_view]
    children:
      Square: {type: ColorRect, position: [-32, -32], size: [64, 64], color: "#ffd04068", z_index: -1}
      Look: {scene: snack/cat_look, animation: watch}
      Meow: {type: Sound, sound: haunt/meow}
      Alarm: {scene: snack/alarm, position: [0, -26]}
      Watch: {type: Timer, wait_time: 1.6, autostart: true}
connections:
  - {signal: Asleep/Nap.timeout, to: .next}
  - {signal: Stirring.finished, to: .next}
  - {signal: Awake/Watch.timeout, to: .next}
  - {signal: Awake.entered, to: Awake/Meow.play}
  - {signal: Awake.entered, to: Awake/Alarm/Raise.start}
