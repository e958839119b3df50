# yaml-language-server: $schema=../../../schema.json
format: 1
scene: invaders/arcade/pickup
children:
  Look: {scale: [2, 2]}
  Glow: {tint: pink}
connections:
  - {signal: .entered, to: group(player).repair}
  - {signal: .entered, to: group(hud).announce, args: {text: REPAIRED}}
