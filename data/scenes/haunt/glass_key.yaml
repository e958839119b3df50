# yaml-language-server: $schema=../../schema.json
format: 1
# The key of haunt/glass_door.
scene: haunt/key
lock: glass
children:
  Glint: {tint: cyan}
  Look: {texture: haunt/glass_key, tint: cyan}
  Sign: {texture: haunt/glass_key, color: cyan}
