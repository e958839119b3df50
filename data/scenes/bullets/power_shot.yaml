# yaml-language-server: $schema=../../schema.json
format: 1
type: BulletStyle
texture: barrage/power_shot
radius: 12
rotates: true
