# yaml-language-server: $schema=../../schema.json
format: 1
type: BulletStyle
texture: barrage/rice
radius: 2
rotates: true
