# yaml-language-server: $schema=../../schema.json
format: 1
# A house's second lock, told from the first by shape as well as colour.
scene: haunt/door
lock: glass
children:
  Lock: {texture: haunt/glass_lock, tint: cyan}
  Sign: {texture: haunt/glass_lock, color: cyan}
