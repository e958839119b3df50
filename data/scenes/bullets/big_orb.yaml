# yaml-language-server: $schema=../../schema.json
format: 1
type: BulletStyle
texture: barrage/big_orb
radius: 5.5
rotates: false
