# yaml-language-server: $schema=../../../schema.json
format: 1
type: BulletStyle
texture: barrage/crescent
radius: 10
rotates: true
