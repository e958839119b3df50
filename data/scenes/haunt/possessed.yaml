# yaml-language-server: $schema=../../schema.json
format: 1
type: PossessedItem
groups: [possessed]
farewell:
  scene: haunt/puff
  children:
    Light: {color: gold}
    Wisps: {color: gold}
    Sound: {sound: haunt/restore}
children:
  Glow: {type: Sprite, texture: fx/glow, position: [0, -8], tint: magenta, opacity: 0.35, glow: true, z_index: -1}
  Shadow: {type: Sprite, texture: haunt/shadow, position: [0, 3], z_index: -1}
  Burst: {type: Particles, position: [0, -6], count: 24, speed: 70, color: magenta, autoplay: true, z_index: 4}
  Cackle: {type: Sound, sound: haunt/possess, autoplay: true}
