# yaml-language-server: $schema=../../../schema.json
format: 1
scene: invaders/arcade/ember
children:
  Sky: {children: {Backdrop: {texture: invaders/sky_tangle}}}
  Audio: {children: {Music: {music: invaders_tangle}}}
