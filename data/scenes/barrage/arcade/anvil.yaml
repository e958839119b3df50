# yaml-language-server: $schema=../../../schema.json
format: 1
# A wide fan that focus narrows, a shell that bursts, and a shield.
type: Loadout
hull: barrage/anvil
rotation: 180
children:
  Shot:
    <<: &weapon {type: Attack, autostart: false, loop: false, local: true, hurts: targets}
    into: ship_shots
    steps:
      - if:
          held: focus
          do: [{fan: {bullet: barrage/arcade/slug, count: 4, spread: 9, distance: 10, speed: 440}}]
          otherwise: [{fan: {bullet: barrage/arcade/slug, count: 5, spread: 28, distance: 10, speed: 440}}]
  Power:
    <<: *weapon
    into: ship_power_shots
    steps:
      - fan:
          bullet: barrage/arcade/shell
          count: 1
          distance: 12
          speed: 400
          life:
            - speed: {to: 40, seconds: 0.7}
            - ring: {bullet: barrage/arcade/crescent, count: 14, speed: 260, life: [{wait: 0.6}, {vanish: {}}]}
            - vanish: {}
  Ultimate:
    <<: *weapon
    into: ship_power_shots
    steps:
      - call: {to: group(player).protect, args: {seconds: 5}}
      - repeat:
          times: 8
          rotate: 9
          do:
            - ring: {bullet: barrage/arcade/crescent, count: 20, distance: 14, speed: 300}
            - wait: 0.5
