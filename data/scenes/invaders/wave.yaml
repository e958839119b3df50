# yaml-language-server: $schema=../../schema.json
format: 1
# A formation that scores, sounds and lands wherever it is put or spawned, and goes when it is cleared.
type: Formation
position: [200, 52]
bullet: invaders/enemy_bullet
connections:
  - {signal: .scored, to: group(level).add_points}
  - {signal: .enemy_fell, to: group(level).explode}
  - {signal: .landed, to: group(level).lose, args: {reason: The invaders have landed.}}
  - {signal: .scored, to: group(hud).show_points}
  - {signal: .marched, to: group(march_sound).play}
  - {signal: .formation_turned, to: group(drop_sound).play}
  - {signal: .fired, to: group(enemy_shot_sound).play}
  - {signal: .cleared, to: .queue_free}
