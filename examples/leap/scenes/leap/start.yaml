# Where the fox appears. A lantern moves it.
type: Spawner
groups: [start]
spawns: leap/fox
