# yaml-language-server: $schema=../../../schema.json
format: 1
# What the bosses share. Each gives its parts, its hull, its health and the attacks of its two forms.
type: Node2D
groups: [foes]
children:
  Ship:
    type: Flagship
    groups: [flagship]
    position: [224, 92]
    spacing: [21, 17]
    cluster: 0.5
    spread: 2
    speed_factor: 3
    fire_factor: 0.2
    bullet: invaders/enemy_bullet
    children:
      Core:
        type: Area
        size: [28, 28]
        z_index: -1
        groups: [boss]
        children:
          Health: {type: Health, hits: 100, points: 5000, frees: false}
          Forms:
            type: States
            children:
              Calm: {type: Attack, into: shots, sound: invaders/enemy_shoot, steps: [{wait: 2}, {aimed: {}}]}
              Angry: {type: Attack, into: shots, sound: invaders/enemy_shoot, steps: [{wait: 1}, {aimed: {}}]}
          Bursts: {type: Spawner, spawns: invaders/arcade/big_explosion, area: [190, 70]}
      Work: {type: Node}
  Name: {type: Label, position: [320, 3], align: center, color: pink, z_index: 12}
  Left: {type: Bar, position: [200, 16], size: [240, 6], color: red, z_index: 12}
  Paint: {type: Particles, count: 14, speed: 70, lifetime: 0.4, z_index: 5}
  Music: {type: Music, music: invaders_boss, intensity: 0.5, process_mode: pausable}
  Alarm: {type: Sound, sound: invaders_arcade/alarm, autoplay: true}
  Clank: {type: Sound, sound: invaders_arcade/clank, pitch: 0.6, variation: 0.1}
  Splash: {type: Sound, sound: invaders_arcade/split, pitch: 1.4}
  Rage:
    type: Sequence
    autostart: false
    steps:
      - call: ../Ship/Core/Forms.next
      - call: ../Alarm.play
      - set: {node: ../Music, to: {intensity: 1}}
      - set: {node: ../Left, to: {color: orange}}
      - repeat: {times: 4, do: [{call: ../Ship/Core/Bursts.spawn}, {wait: 0.15}]}
      - call: ../Ship.rebuild
  Death:
    type: Sequence
    autostart: false
    process_mode: pausable
    steps:
      - call: ../Rage.stop
      - free: ../Ship/Core/Forms
      - call: {to: group(player).protect, args: {seconds: 3}}
      - set: {node: ../Ship, to: {process_mode: disabled}}
      - call: group(shots).clear
      - repeat: {times: 14, do: [{call: ../Ship/Core/Bursts.spawn}, {wait: 0.12}]}
      - repeat: {times: 8, do: [{call: ../Ship/Core/Bursts.spawn}]}
      - free: ../Ship
      # A fever round is played to its end.
      - if: {equals: {process_mode: disabled}}
        wait: 5
      - call: group(outro).start
connections:
  - {signal: Ship.scored, to: group(combo).count}
  - {signal: Ship.enemy_fell, to: group(level).explode}
  - {signal: Ship.enemy_fell, to: Ship/Core.take_damage}
  - {signal: Ship.fired, to: group(enemy_shot_sound).play}
  - {signal: Ship.formation_turned, to: group(drop_sound).play}
  - {signal: Ship.painted, to: Paint.burst}
  - {signal: Ship.painted, to: Splash.play}
  - {signal: Ship.chained, when: {ships: {min: 5}, color: red}, to: group(drop_red).spawn_from}
  - {signal: Ship.chained, when: {ships: {min: 5}, color: blue}, to: group(drop_blue).spawn_from}
  - {signal: Ship.chained, when: {ships: {min: 5}, color: green}, to: group(drop_green).spawn_from}
  - {signal: Ship.chained, when: {ships: {min: 5}, color: yellow}, to: group(drop_yellow).spawn_from}
  - {signal: Ship/Core/Health.changed, to: Left.set_value}
  - {signal: Ship/Core/Health.changed, when: {value: {max: 0.5}}, to: Rage.start, one_shot: true}
  - {signal: Ship/Core/Health.hurt, to: Clank.play}
  - {signal: Ship/Core/Health.died, to: group(hud).show_points, args: {ships: 5}}
  - {signal: Ship/Core/Health.died, to: Death.start}
