# yaml-language-server: $schema=../../../schema.json
format: 1
# Flies under a boss. A chain of three or more hurts the boss too.
scene: invaders/arcade/wave
position: [236, 132]
rows: 2
columns: 8
cluster: 0.65
speed_factor: 2.5
top_speed: 2
fire_factor: 0.3
groups: [escorts, foes]
connections:
  - {signal: .chained, when: {ships: {min: 3}}, to: group(boss).take_damage, args: {amount: 3}}
