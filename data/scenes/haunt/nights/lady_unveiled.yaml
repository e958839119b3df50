# yaml-language-server: $schema=../../../schema.json
format: 1
# Her second form has no guard. Reflections, which hold no candle, step out of her and take the blows.
scene: haunt/lady
pace: 0.8
strength: 14
points: 3000
guards: nothing
daze: 1.5
scatter: 60
children:
  Sprite: {texture: haunt/lady_unveiled}
  Glow: {tint: gold}
  Guard: {opacity: 0}
  Court: {spawns: haunt/nights/reflection, count: 3, interval: 6, delay: 0.1, limit: 4}
  Next: {type: Spawner, spawns: haunt/nights/lady_furious}
connections:
  - {signal: .ghost_dispelled, to: Next.spawn}
  - {signal: .ghost_dispelled, to: group(storm).start}
