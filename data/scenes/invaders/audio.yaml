# yaml-language-server: $schema=../../schema.json
format: 1
type: Node
children:
  Music: {type: Music, music: invaders}
  March: {type: Sound, sound: invaders/march}
  Drop: {type: Sound, sound: invaders/drop}
  EnemyShot: {type: Sound, sound: invaders/enemy_shoot, variation: 0.06}
  Level: {type: Sound, sound: invaders/level}
  Clear: {type: Sound, sound: invaders/clear}
  Near: {type: Sound, sound: invaders/near}
  Record: {type: Sound, sound: ui/record}
