# yaml-language-server: $schema=../../../schema.json
format: 1
scene: invaders/arcade/power
children:
  Icon: {texture: invaders/power_green}
  Name: {text: Bubble}
  Left: {color: green}
  Drop:
    type: Spawner
    groups: [drop_green]
    limit: 1
    spawns:
      scene: invaders/arcade/pickup
      children: {Look: {texture: invaders/power_green}, Glow: {tint: green}}
      connections: [{signal: .entered, to: group(power_green).start}]
  Use:
    type: Sequence
    groups: [power_green]
    autostart: false
    steps:
      - call: {to: group(player).protect, args: {seconds: 6}}
      - call: {to: group(hud).announce, args: {text: BUBBLE}}
      - set: {node: ../Left, to: {value: 1}}
      - tween: {node: ../Left, to: {value: 0}, seconds: 6, ease: linear}
