# yaml-language-server: $schema=../../../schema.json
format: 1
type: BulletStyle
texture: barrage/shell
radius: 8
rotates: true
