# yaml-language-server: $schema=../../schema.json
format: 1
type: Node
children:
  Music: {type: Music, music: invaders}
  March: {type: Sound, sound: invaders/march, groups: [march_sound]}
  Drop: {type: Sound, sound: invaders/drop, groups: [drop_sound]}
  EnemyShot: {type: Sound, sound: invaders/enemy_shoot, variation: 0.06, groups: [enemy_shot_sound]}
  Level: {type: Sound, sound: invaders/level}
  Clear: {type: Sound, sound: invaders/clear}
  Near: {type: Sound, sound: invaders/near}
  Record: {type: Sound, sound: ui/record}
