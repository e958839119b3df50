# yaml-language-server: $schema=../../schema.json
format: 1
# Grandma takes it by walking up to it. It opens one haunt/door.
type: DoorKey
z_index: 4
children:
  Glint: {type: Sprite, texture: fx/glow, position: [0, -4], scale: [0.7, 0.7], tint: gold, opacity: 0.6, glow: true, groups: [lying]}
  Look:
    type: Sprite
    texture: haunt/key
    position: [0, -6]
    tint: gold
    children:
      Bob: {type: Tweener, move_by: [0, 3], seconds: 0.6, back_and_forth: true}
  Sign: {type: Signpost, texture: haunt/key, color: gold, z_index: 8, groups: [lying]}
  Jingle: {type: Sound, sound: haunt/key}
connections:
  - {signal: .key_taken, to: Jingle.play}
