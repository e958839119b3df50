scene: fx/wreck
lifetime: 1.5
children:
  Sparks: {gravity: [0, 0], color: cyan}
  Crash: {type: Sound, sound: rocks/crash, autoplay: true}
  Shake: {type: Sequence, steps: [call: {to: group(camera).shake, args: {pixels: 5}}]}
