# yaml-language-server: $schema=../../../schema.json
format: 1
type: BulletStyle
texture: barrage/slug
radius: 5
rotates: true
