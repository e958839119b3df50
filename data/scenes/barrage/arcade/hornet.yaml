# yaml-language-server: $schema=../../../schema.json
format: 1
# Everything that it fires finds its own way, so it need not sit under its target.
type: Loadout
hull: barrage/hornet
rotation: 180
children:
  Shot:
    <<: &weapon {type: Attack, autostart: false, loop: false, local: true, hurts: targets}
    into: ship_shots
    steps:
      - fan:
          bullet: barrage/arcade/dart
          count: 2
          spread: 44
          distance: 10
          speed: 380
          life: [{repeat: {times: 4, do: [{wait: 0.12}, {aim: {}}]}}]
  Power:
    <<: *weapon
    into: ship_power_shots
    steps:
      - fan:
          bullet: barrage/arcade/stinger
          count: 4
          spread: 150
          speed: 220
          life: &dive [{speed: {to: 20, seconds: 0.35}}, {aim: {}}, {speed: 480}, {wait: 0.2}, {aim: {}}]
  Ultimate:
    <<: *weapon
    into: ship_power_shots
    steps:
      - spiral: {bullet: barrage/arcade/stinger, arms: 2, shots: 11, every: 0.1, step: 33, speed: 260, life: *dive}
