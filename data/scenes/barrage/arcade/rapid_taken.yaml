# yaml-language-server: $schema=../../../schema.json
format: 1
type: Effect
z_index: 4
children:
  Sparks: {type: Particles, count: 6, speed: 60, lifetime: 0.35, color: cyan, autoplay: true}
  Sound: {type: Sound, sound: barrage/pickup, autoplay: true}
  Word: {type: Label, text: RAPID FIRE, position: [0, -26], align: center, color: cyan}
  Rise: {type: Tweener, move_by: [0, -14], to_opacity: 0, seconds: 1, ease: in}
