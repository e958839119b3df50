# yaml-language-server: $schema=../schema.json
format: 1
# One huge ship, with seams of colour that reward a well-placed shot.
scene: levels/invaders
title: Mothership
order: 1
children:
  Formation:
    position: [176, 40]
    speed_factor: 0.8
    layout: |
      ......Y......
      .....YYY.....
      ...BBRYRBB...
      .GBBRRRRRBBG.
      GGGB??R??BGGG
      .G..?...?..G.
  Sky:
    children:
      Backdrop: {tint: "#ffc8d8"}
