format: 1
type: Flight
title: My game
gates: [my_game/gate, my_game/tempting_gate, my_game/narrow_gate, my_game/swaying_gate]
children:
  Music: {type: Music, music: title}
  Sky: {type: Sprite, texture: my_game/sky, position: [320, 180], z_index: -3}
  Hills:
    type: Sprite
    texture: my_game/hills
    centered: false
    position: [-8, 220]
    z_index: -2
    children:
      Scroll: {type: Tweener, move_by: [-640, 0], seconds: 20, ease: linear}
  Ground:
    type: Sprite
    texture: my_game/ground
    centered: false
    position: [-8, 332]
    z_index: 1
    children:
      Scroll: {type: Tweener, move_by: [-640, 0], seconds: 4, ease: linear}
  Bird:
    type: Bird
    position: [160, 324]
    ground: 324
    size: [14, 12]
    z_index: 2
    children:
      Look: {type: AnimatedSprite, texture: my_game/bird, frames: 4, fps: 14, loop: false}
      Flap: {type: Sound, sound: my_game/flap, variation: 0.08}
      Feathers: {type: Particles, count: 24, speed: 130, lifetime: 0.9, color: gold, process_mode: always}
  Sparks: {type: Particles, color: cyan, z_index: 3}
  Points: {type: FloatingText, tint: cream, z_index: 3}
  Chime: {type: Sound, sound: my_game/gem, variation: 0.03}
  Crash: {type: Sound, sound: my_game/crash, process_mode: always}
  NextGate: {type: Timer, wait_time: 1.4, autostart: true}
  Finish: {type: Timer, wait_time: 60, autostart: true}
  Hud:
    type: CanvasLayer
    children:
      Board: {scene: ui/score_board, position: [8, 8]}
      Track: {type: ColorRect, position: [220, 349], size: [200, 3], color: black}
      Progress:
        type: ColorRect
        position: [220, 349]
        size: [200, 3]
        scale: [0, 1]
        color: gold
        children:
          Grow: {type: Tweener, to_scale: [1, 1], seconds: 60, ease: linear}
      Help:
        type: Node2D
        position: [320, 140]
        children:
          Key: {type: KeyLabel, actions: [flap], align: center, size: 2, color: gold}
          Text: {type: Label, text: Flap through the gaps, position: [0, 26], align: center, color: cream}
          Fade: {type: Tweener, to_opacity: 0, delay: 2.5, seconds: 0.5}
connections:
  - {signal: NextGate.timeout, to: .send_gate}
  - {signal: Finish.timeout, to: .win, args: {reason: You flew all the way home.}}
  - {signal: Bird.flapped, to: Bird/Look.play}
  - {signal: Bird.flapped, to: Bird/Flap.play}
  - {signal: .gem_taken, to: .add_points, args: {points: 100}}
  - {signal: .gem_taken, to: Points.pop_up, args: {text: "+100"}}
  - {signal: .gem_taken, to: Sparks.burst}
  - {signal: .gem_taken, to: Chime.play}
  - {signal: .lost, to: Crash.play}
  - {signal: .lost, to: Bird/Feathers.burst}
  - {signal: Hills/Scroll.finished, to: Hills/Scroll.start}
  - {signal: Ground/Scroll.finished, to: Ground/Scroll.start}
