# yaml-language-server: $schema=../../../schema.json
format: 1
# A boss with one body and an escort, as the Medusa and the Crab are. Each gives its look, its health and the attacks of its two forms.
type: Node2D
groups: [foes]
children:
  Body:
    type: Area
    position: [320, 66]
    size: [72, 44]
    groups: [boss]
    children:
      Look: {type: AnimatedSprite, texture: invaders/medusa, frames: 4, fps: 6}
      Health: {type: Health, hits: 60, points: 5000, frees: false}
      Sway: {type: Oscillate, by: [110, 0], seconds: 11}
      Bob: {type: Oscillate, by: [0, 5], seconds: 2.3}
      Forms:
        type: States
        position: [0, 14]
        children:
          Calm: {type: Attack, into: shots, sound: invaders/enemy_shoot, steps: [{wait: 2}, {aimed: {}}]}
          Angry: {type: Attack, into: shots, sound: invaders/enemy_shoot, steps: [{wait: 1}, {aimed: {}}]}
      Bursts: {type: Spawner, spawns: invaders/arcade/big_explosion, area: [80, 44]}
  Name: {type: Label, position: [320, 3], align: center, color: pink, z_index: 12}
  Left: {type: Bar, position: [200, 16], size: [240, 6], color: red, z_index: 12}
  Escorts: {type: Spawner, spawns: invaders/arcade/escort, delay: 1, interval: 7, limit: 1}
  Music: {type: Music, music: invaders_boss, intensity: 0.5, process_mode: pausable}
  Alarm: {type: Sound, sound: invaders_arcade/alarm, autoplay: true}
  Clank: {type: Sound, sound: invaders_arcade/clank, pitch: 0.6, variation: 0.1}
  Rage:
    type: Sequence
    autostart: false
    steps:
      - call: ../Body/Forms.next
      - call: group(shots).clear
      - call: ../Alarm.play
      - set: {node: ../Music, to: {intensity: 1}}
      - set: {node: ../Body/Look, to: {fps: 12}}
      - set: {node: ../Left, to: {color: orange}}
      - repeat: {times: 3, do: [{call: ../Body/Bursts.spawn}, {wait: 0.15}]}
  Death:
    type: Sequence
    autostart: false
    steps:
      - call: {to: group(player).protect, args: {seconds: 3}}
      - free: ../Body/Forms
      - call: ../Escorts.stop
      - free: group(escorts)
      - call: group(shots).clear
      - call: ../Body/Sway.stop
      - repeat: {times: 14, do: [{call: ../Body/Bursts.spawn}, {wait: 0.12}]}
      - repeat: {times: 6, do: [{call: ../Body/Bursts.spawn}]}
      - free: ../Body
      - call: group(outro).start
connections:
  - {signal: Body/Health.changed, to: Left.set_value}
  - {signal: Body/Health.changed, when: {value: {max: 0.5}}, to: Rage.start, one_shot: true}
  - {signal: Body/Health.hurt, to: Clank.play}
  - {signal: Body/Health.died, to: group(hud).show_points, args: {ships: 5}}
  - {signal: Body/Health.died, to: Death.start}
