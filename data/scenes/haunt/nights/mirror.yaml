# yaml-language-server: $schema=../../../schema.json
format: 1
# The Castle's helper. The house connects `entered` to a place in front of its twin.
type: Area
size: [8, 6]
detects: [player]
children:
  Glow: {type: Sprite, texture: fx/glow, position: [0, -10], opacity: 0.4, glow: true}
  Look: {type: AnimatedSprite, texture: haunt/castle_mirror, frames: 4, fps: 6, position: [0, -11]}
  Sparks: {type: Particles, position: [0, -10], count: 24, speed: 60, z_index: 5}
  Chime: {type: Sound, sound: haunt/restore, pitch: 1.5}
connections:
  - {signal: .entered, to: Sparks.burst}
  - {signal: .entered, to: Chime.play}
