# yaml-language-server: $schema=../../schema.json
format: 1
type: BulletStyle
texture: barrage/shot
radius: 5
rotates: true
