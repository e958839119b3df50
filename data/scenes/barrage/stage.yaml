# yaml-language-server: $schema=../../schema.json
format: 1
# Everything that a Barrage level needs but its phases. A level inherits it and fills the Timeline.
type: BarrageLevel
ending_seconds: 2.6
children:
  Ground: {type: ScrollingBackground, position: [140, 0], speed: 26, tint: "#d0d0e0", z_index: -10}
  Overlay: {type: ScrollingBackground, position: [140, 0], speed: 64, tint: "#d0d0e0", z_index: -10}
  Timeline:
    type: Node
    children:
      Phase1: {type: Phase}
  Ship: {scene: barrage/ship, position: [320, 310]}
  Combat:
    type: Combat
    shot: bullets/shot
    power_shot: bullets/power_shot
    children:
      Shots: {type: BulletField, bounds: [120, -10, 520, 380], z_index: -1, groups: [ship_shots]}
      PowerShots: {type: BulletField, bounds: [120, -20, 520, 380], groups: [ship_power_shots]}
      EnemyBullets: {type: BulletField, bounds: [120, -20, 520, 380], z_index: 20, groups: [enemy_bullets]}
  Effects:
    type: Node2D
    process_mode: always
    z_index: 5
    children:
      Impacts: {type: Particles, texture: fx/impact, frames: 4, count: 1, speed: 0, area: [8, 4], lifetime: 0.2, color: cyan}
      Blasts: {type: Particles, texture: fx/explosion_big, frames: 10, count: 1, speed: 0, lifetime: 0.55, color: cyan}
      Sparkles: {type: Particles, count: 1, speed: 24, gravity: [0, -60], lifetime: 0.7, color: cream}
      Streak: {type: Particles, texture: fx/glow, count: 1, speed: 0, lifetime: 0.3, color: "#3a86ff60", glow: true}
      Points: {type: FloatingText, merge_within: 70}
      # Flashes light the ground, behind all that flies.
      Hurt: {type: Fade, color: red, position: [134, -6], size: [372, 372], edge: 20, z_index: -10}
      Glare: {type: Fade, color: cream, position: [130, -10], size: [380, 380], seconds: 0.7, z_index: -10}
      Dazzle: {type: Fade, color: blue, position: [130, -10], size: [380, 380], seconds: 0.7, z_index: -10}
      Tick: {type: Sound, sound: barrage/hit, variation: 0.06}
      Camera: {type: Camera}
  Ending: {scene: barrage/ending}
  Music: {type: Music, fade: 1.5}
  HUD: {scene: barrage/hud}
connections:
  - {signal: Ship.shot, to: Combat.fire}
  - {signal: Ship.power_shot, to: Combat.fire_power}
  - {signal: Ship.ultimate_called, to: Combat.fire_ultimate}
  - {signal: Ship.died, to: .lose, args: {reason: Your ship was shot down.}}
  - {signal: Combat.scored, to: .add_points}
  - {signal: Combat.boss_beaten, to: .complete_phase}

  - {signal: .phase_started, to: HUD.announce_phase}
  - {signal: .high_score_passed, to: HUD/Overlay/Board/Confetti.burst}
  - {signal: .boss_escaped, to: "%Glare.flash", args: {amount: 0.9}}
  - {signal: .boss_escaped, to: "%Camera.shake", args: {pixels: 12}}
  - {signal: Combat.struck, to: "%Impacts.burst"}
  - {signal: Combat.struck, to: "%Tick.play"}
  - {signal: Combat.blasted, to: "%Blasts.burst"}
  - {signal: Combat.blasted, to: "%Camera.shake", args: {pixels: 4}}
  - {signal: Combat.beamed, to: Ship/Beam.strike}
  - {signal: Combat.beamed, to: "%Dazzle.flash", args: {amount: 0.35}}
  - {signal: Combat.bullet_erased, to: "%Sparkles.burst"}
  - {signal: Combat.bounty_paid, to: "%Points.pop_up", args: {color: cream}}
  - {signal: Combat.boss_beaten, to: "%Camera.shake", args: {pixels: 10}}
  - {signal: Combat.form_beaten, to: "%Camera.shake", args: {pixels: 6}}
  - {signal: Combat.form_beaten, to: "%Glare.flash", args: {amount: 0.3}}
  - {signal: .won, to: Combat/Shots, set: {visible: false}}
  - {signal: .won, to: Combat/PowerShots, set: {visible: false}}
  - {signal: .won, to: Ending/Show.start}
  - {signal: Ship.streaked, to: "%Streak.burst"}
  - {signal: Ship.ability_refused, to: HUD.show_refusal}
  - {signal: Ship.player_hit, to: "%Camera.shake", args: {pixels: 5}}
  - {signal: Ship.player_hit, to: "%Hurt.flash", args: {amount: 0.8}}
