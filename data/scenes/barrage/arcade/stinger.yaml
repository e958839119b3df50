# yaml-language-server: $schema=../../../schema.json
format: 1
type: BulletStyle
texture: barrage/stinger
radius: 7
rotates: true
