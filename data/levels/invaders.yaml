# yaml-language-server: $schema=../schema.json
format: 1
type: InvadersLevel
title: Invaders
order: 0
explosion: invaders/explosion
near_explosion: invaders/near_explosion
children:
  Sky:
    scene: invaders/sky
  Formation:
    type: Formation
    position: [200, 52]
    rows: 5
    columns: 11
    bullet: invaders/enemy_bullet
  Shield1: {scene: invaders/shield, position: [197, 290]}
  Shield2: {scene: invaders/shield, position: [279, 290]}
  Shield3: {scene: invaders/shield, position: [361, 290]}
  Shield4: {scene: invaders/shield, position: [443, 290]}
  Player:
    scene: invaders/player
    position: [320, 326]
  Camera: {type: Camera}
  Curtain: {type: Fade, position: [130, -10], size: [380, 380], seconds: 0.5, z_index: 30}
  HUD:
    scene: invaders/hud
  Audio:
    scene: invaders/audio
connections:
  - {signal: Formation.scored, to: .add_points}
  - {signal: Formation.enemy_fell, to: .explode}
  - {signal: Formation.cleared, to: .next_level}
  - {signal: Formation.landed, to: .lose, args: {reason: The invaders have landed.}}
  - {signal: Player.died, to: .lose, args: {reason: Your last ship is down.}}

  - {signal: Formation.scored, to: HUD.show_points}
  - {signal: .level_started, to: HUD.announce_level}
  - {signal: .level_cleared, to: HUD.announce, args: {text: WAVE CLEARED}}
  - {signal: .level_cleared, to: Sky/Stars.rush}
  - {signal: .high_score_passed, to: HUD/Overlay/Board/Confetti.burst}
  - {signal: Player.player_hit, to: Camera.shake, args: {pixels: 7}}
  - {signal: Player.player_hit, to: HUD/Hurt.flash, args: {amount: 0.9}}

  - {signal: Formation.marched, to: Audio/March.play}
  - {signal: Formation.formation_turned, to: Audio/Drop.play}
  - {signal: Formation.bullet_fired, to: Audio/EnemyShot.play}
  - {signal: .level_started, to: Audio/Level.play}
  - {signal: .level_cleared, to: Audio/Clear.play}
  - {signal: .high_score_neared, to: Audio/Near.play}
  - {signal: .high_score_passed, to: Audio/Record.play}
