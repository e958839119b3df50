# yaml-language-server: $schema=../../../schema.json
format: 1
# The School's hazard. It halves Grandma's pace, until two swings of the broom sweep it up.
type: Area
size: [26, 16]
detects: [player]
z_index: -1
children:
  Look: {type: AnimatedSprite, texture: haunt/school_ink, frames: 4, fps: 3}
  Depth: {type: Health, hits: 2, points: 100}
  Squelch: {type: Sound, sound: haunt/gloop, variation: 0.1}
  Splash:
    type: Spawner
    spawns: {scene: haunt/puff, children: {Light: {color: blue}, Wisps: {color: blue, gravity: [0, 160]}, Sound: {sound: haunt/gloop}}}
connections:
  - {signal: .entered, to: other, set: {time_scale: 0.5}}
  - {signal: .entered, to: Squelch.play}
  - {signal: .exited, to: other, set: {time_scale: 1}}
  - {signal: Depth.died, to: group(player), set: {time_scale: 1}}
  - {signal: Depth.died, to: Splash.spawn}
