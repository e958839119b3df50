# yaml-language-server: $schema=../../../schema.json
format: 1
# A formation of the arcade: its chains spread, build the multiplier, and drop power-ups.
scene: invaders/wave
position: [200, 48]
cluster: 0.5
spread: 2
speed_factor: 2
top_speed: 4
opacity: 0
children:
  Arrive: {type: Tweener, to_opacity: 1, seconds: 0.4}
connections:
  - {signal: .scored, to: group(level).add_points, remove: true}
  - {signal: .scored, to: group(hud).show_points, remove: true}
  - {signal: .marched, to: group(march_sound).play, remove: true}
  - {signal: .scored, to: group(combo).count}
  - {signal: .chained, when: {ships: {min: 5}, color: red}, to: group(drop_red).spawn_from}
  - {signal: .chained, when: {ships: {min: 5}, color: blue}, to: group(drop_blue).spawn_from}
  - {signal: .chained, when: {ships: {min: 5}, color: green}, to: group(drop_green).spawn_from}
  - {signal: .chained, when: {ships: {min: 5}, color: yellow}, to: group(drop_yellow).spawn_from}
