# yaml-language-server: $schema=../../schema.json
format: 1
# For a gap of two cells in a wall. In one that runs down, give it `rotation: 90`.
type: Door
children:
  Leaves: {type: DoorSprite, texture: haunt/door, side: haunt/door_side, position: [0, -4]}
  Lock: {type: DoorSprite, texture: haunt/lock, position: [0, -2], tint: gold, z_index: 4}
  Sign: {type: Signpost, texture: haunt/lock, color: gold, z_index: 12}
  Rattle: {type: Sound, sound: haunt/rattle}
  Opening:
    type: Spawner
    local: true
    spawns:
      type: Effect
      z_index: 6
      children:
        Dust: {type: Particles, count: 24, speed: 50, area: [28, 14], color: gold, autoplay: true}
        Sound: {type: Sound, sound: haunt/unlock, autoplay: true}
connections:
  - {signal: .rattled, to: Rattle.play}
  - {signal: .door_opened, to: Opening.spawn}
  - {signal: .scored, to: group(level).add_points}
  - {signal: .scored, to: group(hud).show_points}
