# yaml-language-server: $schema=../../../schema.json
format: 1
scene: invaders/arcade/stage
children:
  Sky: {children: {Backdrop: {texture: invaders/sky_frost}}}
  Audio: {children: {Music: {music: invaders_frost}}}
