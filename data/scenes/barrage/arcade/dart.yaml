# yaml-language-server: $schema=../../../schema.json
format: 1
type: BulletStyle
texture: barrage/dart
radius: 4
rotates: true
