# yaml-language-server: $schema=../../../schema.json
format: 1
# The bonus round at the top multiplier. The foes wait, and gold saucers stream past.
type: Node2D
children:
  Glow: {type: Fade, color: gold, position: [134, -6], size: [372, 372], edge: 30, z_index: -5, seconds: 0.3}
  Rain: {type: Particles, position: [320, 0], area: [350, 4], count: 2, direction: 90, spread: 0, speed: 420, lifetime: 1.2, interval: 0.06, color: gold, glow: true, z_index: -4}
  Upper: {type: Spawner, groups: [fever_streams], position: [128, 130], spawns: invaders/arcade/jackpot, interval: 0.4, delay: 0.01, total: 11, autostart: false}
  Lower:
    type: Spawner
    groups: [fever_streams]
    position: [512, 180]
    spawns: {scene: invaders/arcade/jackpot, children: {Fly: {velocity: [-115, 0]}}}
    interval: 0.4
    delay: 0.01
    total: 11
    autostart: false
  Count: {type: Counter, groups: [jackpot_count], goal: 15, text: "{value} / {goal}"}
  Panel:
    type: Node2D
    visible: false
    z_index: 13
    children:
      Title: {type: Label, text: FEVER, position: [320, 28], align: center, size: 3, color: gold}
      Left: {type: Bar, position: [260, 62], size: [120, 5], color: gold}
      Tally: {type: Label, position: [320, 70], align: center, size: 2, color: cream}
  Fanfare: {type: Sound, sound: invaders/clear, pitch: 1.5}
  Round:
    type: Sequence
    autostart: false
    steps:
      # The chain that began it may have been the last of the stage.
      - wait: 0.3
      - unless:
          node: group(outro)
          equals: {is_running: true}
          do:
            - set: {node: group(foes), to: {process_mode: disabled, opacity: 0.15}}
            - call: group(shots).clear
            - call: {to: group(player).protect, args: {seconds: 7.5}}
            - call: {to: group(combo).hold, args: {seconds: 6.5}}
            - boost: {tunable: invaders.player.shots, plus: 4, seconds: 6}
            - boost: {tunable: invaders.player.cooldown, times: 0.45, seconds: 6}
            - call: ../Fanfare.play
            - call: group(fever_streams).start
            - set: {node: ../Panel, to: {visible: true}}
            - set: {node: ../Rain, to: {emitting: true}}
            - set: {node: ../Glow, to: {amount: 0.5}}
            - tween: {node: ../Panel/Left, to: {value: 0}, seconds: 6, ease: linear}
            - free: group(jackpots)
            - call: group(fever_streams).stop
            - set: {node: ../Panel, to: {visible: false}}
            - set: {node: ../Rain, to: {emitting: false}}
            - call: ../Glow.fade_in
            - tween: {node: group(foes), to: {opacity: 1}, seconds: 0.4}
            - set: {node: group(foes), to: {process_mode: inherit}}
connections:
  - {signal: Count.changed, to: Panel/Tally.set_text}
  - {signal: Count.reached, to: Fanfare.play}
  - {signal: Count.reached, to: group(hud).announce, args: {text: JACKPOT}}
  - {signal: Count.reached, to: group(combo).count, args: {points: 500, ships: 0, at: [320, 240]}}
