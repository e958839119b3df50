# Leap, a platformer with no Python:  invaders play leap --data examples/leap
# Open assets/maps/meadow.tmx in Tiled to change the course. The fox's rules are in scenes/leap/fox.yaml.
type: Level
title: Leap
children:
  Scenery: {scene: leap/scenery}
  Meadow: {type: TileMap, map: meadow, y_sort: false, process_mode: disabled}
  Camera: {type: Camera, follow: group(player), limit_to: ../Meadow, smoothing: 0.15}
  Hud: {scene: leap/hud}
  Title: {scene: leap/title}
  Lives: {type: Counter, groups: [lives], value: 3, goal: 0}
connections:
  - {signal: Title/Start.released, to: Meadow, set: {process_mode: inherit}}
  - {signal: Lives.changed, when: {value: {min: 1}}, to: Meadow/Start.spawn}
  - {signal: Lives.changed, to: Hud/Lives.set_value}
  - {signal: Lives.reached, to: .lose, args: {reason: The fox has had enough for one day.}}
  - {signal: Meadow/Flag.entered, to: .add_points, args: {points: 1000}}
  - {signal: Meadow/Flag.entered, to: .win, args: {reason: Home in time for breakfast.}}
