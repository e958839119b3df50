type: BulletStyle
texture: rocks/shot
rotates: true
