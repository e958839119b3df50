# yaml-language-server: $schema=../../../schema.json
format: 1
# The Mill's hazard. It is twelve cells long.
type: Conveyor
size: [192, 8]
velocity: [40, 0]
z_index: -1
children:
  Look: {type: AnimatedSprite, texture: haunt/mill_belt, frames: 4, fps: 20}
