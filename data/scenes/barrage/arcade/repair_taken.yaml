# yaml-language-server: $schema=../../../schema.json
format: 1
type: Effect
z_index: 4
children:
  Sparks: {type: Particles, count: 6, speed: 60, lifetime: 0.35, color: mint, autoplay: true}
  Sound: {type: Sound, sound: barrage/repair, autoplay: true}
  Word: {type: Label, text: REPAIR, position: [0, -26], align: center, color: mint}
  Rise: {type: Tweener, move_by: [0, -14], to_opacity: 0, seconds: 1, ease: in}
