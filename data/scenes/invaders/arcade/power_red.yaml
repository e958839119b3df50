# yaml-language-server: $schema=../../../schema.json
format: 1
scene: invaders/arcade/power
children:
  Icon: {texture: invaders/power_red}
  Name: {text: Bombs}
  Left: {color: red, groups: [weapon_bars]}
  Drop:
    type: Spawner
    groups: [drop_red]
    limit: 1
    spawns:
      scene: invaders/arcade/pickup
      children: {Look: {texture: invaders/power_red}, Glow: {tint: red}}
      connections: [{signal: .entered, to: group(power_red).start}]
  Use:
    type: Sequence
    groups: [power_red]
    autostart: false
    steps:
      - call: group(power_blue).stop
      - set: {node: group(weapon_bars), to: {value: 0}}
      - call: {to: group(player).arm, args: {weapon: bomb, seconds: 5}}
      - call: {to: group(combo).hold, args: {seconds: 5}}
      - call: {to: group(hud).announce, args: {text: BOMBS}}
      - set: {node: ../Left, to: {value: 1}}
      - tween: {node: ../Left, to: {value: 0}, seconds: 5, ease: linear}
