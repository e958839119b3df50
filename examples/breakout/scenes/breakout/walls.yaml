# Three walls, one after another.
type: States
position: [144, 59]
children:
  Rainbow:
    type: Spawner
    spacing: [32, 14]
    layout: |
      ....RRRR....
      ..OOOOOOOO..
      .YYYY..YYYY.
      GGG......GGG
      BB........BB
      MM........MM
    legend: &legend
      R: {scene: breakout/brick, children: {Look: {row: 0}, Health: {points: 60, explosion: {scene: breakout/shatter, tint: red}}}}
      O: {scene: breakout/brick, children: {Look: {row: 1}, Health: {points: 50, explosion: {scene: breakout/shatter, tint: orange}}}}
      Y: {scene: breakout/brick, children: {Look: {row: 2}, Health: {points: 40, explosion: {scene: breakout/shatter, tint: gold}}}}
      G: {scene: breakout/brick, children: {Look: {row: 3}, Health: {points: 30, explosion: {scene: breakout/shatter, tint: green}}}}
      B: {scene: breakout/brick, children: {Look: {row: 4}, Health: {points: 20, explosion: {scene: breakout/shatter, tint: blue}}}}
      M: {scene: breakout/brick, children: {Look: {row: 5}, Health: {points: 10, explosion: {scene: breakout/shatter, tint: magenta}}}}
      S: {scene: breakout/steel}
  Invader:
    type: Spawner
    spacing: [32, 14]
    layout: |
      ...Y....Y...
      ....G..G....
      ...GGGGGG...
      ..GGSGGSGG..
      ..GGGGGGGG..
      ..B.BBBB.B..
      ...M....M...
    legend: *legend
  Heart:
    type: Spawner
    spacing: [32, 14]
    layout: |
      ...SS..SS...
      ..SRRSSRRS..
      ..SRRRRRRS..
      ...OOOOOO...
      ....YYYY....
      .....MM.....
    legend: *legend
    children:
      Sway: {type: Oscillate, by: [48, 0], seconds: 8}
connections:
  - {signal: Rainbow.cleared, to: .next}
  - {signal: Invader.cleared, to: .next}
  - {signal: Heart.cleared, to: .next}
