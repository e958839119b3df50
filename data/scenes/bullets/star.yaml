# yaml-language-server: $schema=../../schema.json
format: 1
type: BulletStyle
texture: barrage/star
radius: 3
rotates: true
