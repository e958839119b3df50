# yaml-language-server: $schema=../../schema.json
format: 1
type: BulletStyle
texture: barrage/orb
radius: 3
rotates: false
