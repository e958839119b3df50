type: AnimatedSprite
texture: haunt/cat
frames: 6
animation: sleep
animations:
  sleep: {frames: [0, 1, 2, 3], fps: 2.5}
  stir: {frames: [4, 0, 4], seconds: [0.25, 0.3, 0.35], loop: false}
  watch: {frames: [5, 4], seconds: [0.4, 1.2]}
