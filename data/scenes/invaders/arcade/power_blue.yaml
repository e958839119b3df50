# yaml-language-server: $schema=../../../schema.json
format: 1
scene: invaders/arcade/power
children:
  Icon: {texture: invaders/power_blue}
  Name: {text: Pierce}
  Left: {color: blue, groups: [weapon_bars]}
  Drop:
    type: Spawner
    groups: [drop_blue]
    limit: 1
    spawns:
      scene: invaders/arcade/pickup
      children: {Look: {texture: invaders/power_blue}, Glow: {tint: blue}}
      connections: [{signal: .entered, to: group(power_blue).start}]
  Use:
    type: Sequence
    groups: [power_blue]
    autostart: false
    steps:
      - call: group(power_red).stop
      - set: {node: group(weapon_bars), to: {value: 0}}
      - call: {to: group(player).arm, args: {weapon: lance, seconds: 6}}
      - call: {to: group(combo).hold, args: {seconds: 6}}
      - call: {to: group(hud).announce, args: {text: PIERCE}}
      - set: {node: ../Left, to: {value: 1}}
      - tween: {node: ../Left, to: {value: 0}, seconds: 6, ease: linear}
