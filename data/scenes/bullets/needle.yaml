# yaml-language-server: $schema=../../schema.json
format: 1
type: BulletStyle
texture: barrage/needle
radius: 1.8
rotates: true
