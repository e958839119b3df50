# yaml-language-server: $schema=../../schema.json
format: 1
type: Lamp
room: [16, 16, 176, 112]
children:
  Glow: {type: Sprite, texture: fx/glow, position: [0, -8], scale: [0.6, 0.6], tint: gold, opacity: 0.35, glow: true, z_index: 4}
  Look: {type: Sprite, texture: haunt/lantern, frames: 2, position: [0, -5], z_index: 4}
  Sparks: {type: Particles, position: [0, -8], count: 20, speed: 70, color: gold, glow: true, z_index: 5}
  Match: {type: Sound, sound: haunt/kindle}
connections:
  - {signal: .lamp_lit, to: Look, set: {frame: 1, z_index: 0}}
  - {signal: .lamp_lit, to: Glow, set: {scale: [3, 3], opacity: 0.25, z_index: -1}}
  - {signal: .lamp_lit, to: Sparks.burst}
  - {signal: .lamp_lit, to: Match.play}
  - {signal: .scored, to: group(level).add_points}
  - {signal: .scored, to: group(hud).show_points}
