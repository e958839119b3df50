# yaml-language-server: $schema=../../../schema.json
format: 1
scene: invaders/arcade/stage
children:
  Sky: {children: {Backdrop: {texture: invaders/sky_hive}}}
  Audio: {children: {Music: {music: invaders_hive}}}
  Waves: {children: {Third: {scene: invaders/arcade/wave}}}
connections:
  - {signal: Waves/Third.cleared, to: Waves.next}
