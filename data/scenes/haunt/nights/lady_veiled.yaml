# yaml-language-server: $schema=../../../schema.json
format: 1
# The Grey Lady's first form. Each form brings the next, and tells the castle through a group.
scene: haunt/lady
strength: 16
points: 2000
children:
  Next: {type: Spawner, spawns: haunt/nights/lady_unveiled}
connections:
  - {signal: .ghost_dispelled, to: Next.spawn}
  - {signal: .ghost_dispelled, to: group(unveiling).start}
