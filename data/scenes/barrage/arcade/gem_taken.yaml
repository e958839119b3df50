# yaml-language-server: $schema=../../../schema.json
format: 1
type: Effect
z_index: 4
children:
  Sparks: {type: Particles, count: 6, speed: 60, lifetime: 0.35, color: mint, autoplay: true}
  Sound: {type: Sound, sound: barrage/gem, autoplay: true}
