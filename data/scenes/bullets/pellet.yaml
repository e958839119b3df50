# yaml-language-server: $schema=../../schema.json
format: 1
type: BulletStyle
texture: barrage/pellet
radius: 2
rotates: false
