# yaml-language-server: $schema=../../../schema.json
format: 1
# What every pick-up inherits: it hops, falls, and is drawn to a ship that is near.
type: Area
groups: [pickups]
size: [20, 20]
detects: [player]
z_index: 2
children:
  Fall: {type: Drift, velocity: [0, 30], acceleration: [0, 22], scatter: 60}
  Pull: {type: Chase, speed: 210, sight: 46}
  Edge: {type: Bounds, rect: [130, -40, 510, 372]}
