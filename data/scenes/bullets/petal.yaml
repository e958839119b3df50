# yaml-language-server: $schema=../../schema.json
format: 1
type: BulletStyle
texture: barrage/petal
radius: 2.6
rotates: true
