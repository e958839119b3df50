# yaml-language-server: $schema=../../schema.json
format: 1
type: Effect
z_index: 6
children:
  Light: {type: Particles, texture: fx/glow, position: [0, -8], count: 1, speed: 0, lifetime: 0.4, color: teal, glow: true, autoplay: true}
  Wisps: {type: Particles, position: [0, -8], count: 22, speed: 60, gravity: [0, -70], lifetime: 0.9, color: silver, autoplay: true}
  Sound: {type: Sound, sound: haunt/dispel, autoplay: true}
