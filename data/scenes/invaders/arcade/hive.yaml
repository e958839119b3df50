# yaml-language-server: $schema=../../../schema.json
format: 1
scene: invaders/arcade/stage
children:
  Sky: {children: {Backdrop: {texture: invaders/sky_hive}}}
  Audio: {children: {Music: {music: invaders_hive}}}
