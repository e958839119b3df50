# yaml-language-server: $schema=../../../schema.json
format: 1
scene: invaders/arcade/hive
children:
  Sky: {children: {Backdrop: {texture: invaders/sky_storm}, Stars: {speed: 90}}}
  Audio: {children: {Music: {music: invaders_storm}}}
