# yaml-language-server: $schema=../../schema.json
format: 1
type: BulletStyle
texture: barrage/ring
radius: 4
rotates: false
