# yaml-language-server: $schema=../../../schema.json
format: 1
scene: invaders/arcade/power
children:
  Icon: {texture: invaders/power_yellow}
  Name: {text: Rapid}
  Left: {color: yellow}
  Drop:
    type: Spawner
    groups: [drop_yellow]
    limit: 1
    spawns:
      scene: invaders/arcade/pickup
      children: {Look: {texture: invaders/power_yellow}, Glow: {tint: yellow}}
      connections: [{signal: .entered, to: group(power_yellow).start}]
  Use:
    type: Sequence
    groups: [power_yellow]
    autostart: false
    steps:
      - boost: {tunable: invaders.player.bullet_speed, times: 1.8, seconds: 7}
      - boost: {tunable: invaders.player.cooldown, times: 0.6, seconds: 7}
      - call: {to: group(hud).announce, args: {text: RAPID}}
      - set: {node: ../Left, to: {value: 1}}
      - tween: {node: ../Left, to: {value: 0}, seconds: 7, ease: linear}
