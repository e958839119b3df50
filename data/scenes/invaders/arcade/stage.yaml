# yaml-language-server: $schema=../../../schema.json
format: 1
# What every stage of the arcade shares. A stage gives the formations their layouts.
type: InvadersLevel
most_players: 2
explosion: invaders/explosion
near_explosion: invaders/near_explosion
children:
  Sky: {scene: invaders/sky}
  LeftShield: {scene: invaders/shield, position: [222, 290]}
  RightShield: {scene: invaders/shield, position: [418, 290]}
  Player: &ship
    scene: invaders/player
    position: [320, 326]
    analog: true
    weapons:
      bomb:
        scene: invaders/player_bullet
        impact: {scene: invaders/arcade/blast, children: {Reach: {position: [0, -10], size: [48, 8]}}}
        children: {Glow: {tint: red, scale: [0.5, 0.5], opacity: 1}, Sprite: {tint: orange, scale: [2, 1]}}
      lance:
        scene: invaders/player_bullet
        pierces: 2
        children: {Glow: {tint: cyan, scale: [0.3, 1], opacity: 1}, Sprite: {scale: [1, 3]}}
    children:
      Ship: {type: AnimatedSprite, texture: invaders/player, frames: 4}
      Tag: {type: Label, groups: [two_players], text: P1, position: [-1, 12], align: right, color: cyan}
  Player2:
    <<: *ship
    player: 2
    groups: [two_players, second_ship]
    position: [350, 326]
    children:
      Ship: {type: AnimatedSprite, texture: invaders/player_2, frames: 4, groups: [second_hull]}
      Shot: {type: Sound, sound: invaders/shoot, pitch: 0.84}
      Tag: {type: Label, text: P2, position: [2, 12], color: pink}
  Together:
    type: Sequence
    groups: [two_players]
    steps:
      - set: {node: ../Player, to: {position: [290, 326]}}
      - boost: {tunable: invaders.player.lives, plus: 2}
      - boost: {tunable: invaders.enemies.max_bullets, plus: 1}
      - boost: {tunable: invaders.enemies.initial_speed, times: 1.2}
  Camera: {type: Camera}
  Curtain: {type: Fade, position: [130, -10], size: [380, 380], z_index: 30}
  Waves:
    type: States
    groups: [foes]
    children:
      First: {scene: invaders/arcade/wave}
      Second: {scene: invaders/arcade/wave}
  Shots: {type: BulletField, groups: [shots], bounds: [130, -10, 510, 350], z_index: 20}
  Sight: {type: ChainSight, z_index: 4}
  Sight2: {type: ChainSight, player: 2, groups: [two_players], z_index: 4}
  Combo: {type: Combo, groups: [combo], forgiving: true}
  Fever: {scene: invaders/arcade/fever}
  Ring: {type: Spawner, spawns: invaders/arcade/shockwave}
  BigRing: {type: Spawner, spawns: {scene: invaders/arcade/shockwave, tint: gold, children: {Grow: {to_scale: [4, 4]}}}}
  Saucers: {scene: invaders/arcade/saucers, groups: [foes], delay: 11, interval: 30, chance: 0.6}
  Hint: {type: SpeechBox, position: [320, 244], z_index: 11}
  Intro: {type: Sequence, steps: [{call: {to: ../HUD.announce, args: {text: READY}}}]}
  Outro:
    type: Sequence
    groups: [outro]
    autostart: false
    steps:
      - call: {to: group(player).protect, args: {seconds: 3}}
      - call: ../Player.repair
      - call: ../Shots.clear
      - call: ../Saucers.stop
      - call: {to: ../HUD.announce, args: {text: WAVE CLEARED}}
      - call: ../Sky/Stars.rush
      - call: ../Audio/Clear.play
      - wait: 1
      - call: group(flawless).start
      - wait: 1.4
      - call: ..win
  # The first hit frees it.
  Flawless:
    type: Sequence
    groups: [flawless]
    autostart: false
    steps:
      - call: {to: ../HUD.announce, args: {text: FLAWLESS}}
      - call: ../Audio/Power.play
      - call: {to: ../Combo.count, args: {points: 1000, ships: 2, at: [320, 240]}}
  # The groups are named again, as a copy of these scenes from an older version lacks them.
  HUD:
    scene: invaders/hud
    groups: [hud]
    children:
      Overlay:
        children:
          LevelBox: {children: {Caption: {text: STAGE}}}
          StageCount: {type: CampaignLabel, text: "of ", shows: stage_count, position: [623, 118], align: right, color: silver}
          ComboBox: {scene: ui/box, position: [518, 144], size: [112, 120], children: {Caption: {text: MULTIPLIER}}}
          Multiplier: {type: Label, text: "\u00d71", position: [574, 160], align: center, size: 3, color: gold}
          Heat: {type: Bar, position: [525, 198], size: [98, 6], value: 0.125, color: gold}
          ComboRule:
            type: Label
            position: [525, 208]
            wrap: 100
            color: gray
            text: A chain of three raises it. Passing one up for a lone ship lowers it.
          Chains: {visible: false}
          Together: {scene: invaders/two_players, groups: [two_players]}
          Upgrades: {type: UpgradeIcons, position: [529, 14]}
          Powers:
            scene: ui/box
            position: [10, 228]
            size: [112, 120]
            children:
              Caption: {text: CHAIN 5 TO DROP}
              Red: {scene: invaders/arcade/power_red, position: [0, 21]}
              Blue: {scene: invaders/arcade/power_blue, position: [0, 45]}
              Green: {scene: invaders/arcade/power_green, position: [0, 69]}
              Yellow: {scene: invaders/arcade/power_yellow, position: [0, 93]}
  Audio:
    scene: invaders/audio
    children:
      Music: {intensity: 0.125}
      March: {remove: true}
      Drop: {groups: [drop_sound]}
      EnemyShot: {groups: [enemy_shot_sound]}
      Power: {type: Sound, sound: invaders_arcade/power}
      ComboUp: {type: Sound, sound: invaders_arcade/combo_up}
      ComboDown: {type: Sound, sound: invaders_arcade/combo_down}
connections:
  - {signal: Player.died, to: .lose, args: {reason: Your last ship is down.}}
  - {signal: Player.player_hit, to: Camera.shake, args: {pixels: 7}}
  - {signal: Player.player_hit, to: HUD/Hurt.flash, args: {amount: 0.9}}
  - {signal: Player2.died, to: .lose, args: {reason: Your last ship is down.}}
  - {signal: Player2.player_hit, to: Camera.shake, args: {pixels: 7}}
  - {signal: Player2.player_hit, to: HUD/Hurt.flash, args: {amount: 0.9}}
  - {signal: Player2.player_hit, to: Combo.clear}
  - {signal: Player2.player_hit, to: group(flawless).queue_free}
  - {signal: .level_started, to: Audio/Level.play}
  - {signal: .high_score_neared, to: Audio/Near.play}
  - {signal: .high_score_passed, to: Audio/Record.play}
  - {signal: .high_score_passed, to: HUD/Overlay/Board/Confetti.burst}
  - {signal: Waves/First.cleared, to: Waves.next}
  - {signal: Waves/Second.cleared, to: Waves.next}
  - {signal: Waves.changed, to: Audio/Level.play}
  - {signal: Waves.finished, to: Outro.start}
  - {signal: Combo.scored, to: .add_points}
  - {signal: Combo.scored, to: HUD.show_points}
  - {signal: Combo.scored, when: {ships: {min: 3}}, to: Ring.spawn_from}
  - {signal: Combo.scored, when: {ships: {min: 5}}, to: BigRing.spawn_from}
  - {signal: Combo.multiplier_raised, when: {multiplier: 8}, to: Fever/Round.start, one_shot: true}
  - {signal: Combo.changed, to: HUD/Overlay/Multiplier.set_text}
  - {signal: Combo.changed, to: HUD/Overlay/Heat.set_value}
  - {signal: Combo.changed, to: Audio/Music.set_intensity}
  - {signal: Combo.multiplier_raised, to: Audio/ComboUp.play}
  - {signal: Combo.multiplier_lowered, to: Audio/ComboDown.play}
  - {signal: Player.player_hit, to: Combo.clear}
  - {signal: Player.player_hit, to: group(flawless).queue_free}
