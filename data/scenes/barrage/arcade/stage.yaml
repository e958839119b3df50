# yaml-language-server: $schema=../../../schema.json
format: 1
# A stage with the arcade's scoring. A level inherits it and fills the Timeline.
scene: barrage/stage
records: patterns
ending_seconds: 0.8
children:
  Rules:
    type: Sequence
    steps:
      # Specials help with a pattern, but do not skip it.
      - boost: {tunable: barrage.ultimate.share, times: 0.375}
      - boost: {tunable: barrage.boss.freeze, times: 0.25}
      - boost: {tunable: barrage.boss.interlude, times: 1.75}
  Music: {intensity: 0.125}
  Graze:
    type: Graze
    z_index: 5
    children:
      Sparks: {type: Particles, count: 3, speed: 60, lifetime: 0.3, color: white}
      Hiss: {type: Sound, sound: barrage/graze, variation: 0.1}
  Bonus:
    type: PatternBonus
    z_index: 3
    visible: false
    children:
      Title: {type: Label, position: [151, 13], color: pink}
      Offer: {type: Label, position: [489, 13], align: right, color: gold}
  Payout:
    type: FloatingText
    position: [320, 170]
    process_mode: always
    z_index: 4
    lifetime: 2
    plate: "#0b0a14c0"
    children:
      Chime: {type: Sound, sound: barrage/bonus}
  Loot: {type: Spawner, position: [320, 110], spawns: barrage/arcade/gem, count: 8, area: [120, 40]}
  Aid: {type: Spawner, position: [320, 110], spawns: barrage/arcade/repair, area: [120, 0]}
  Tidy: {type: Sequence, process_mode: always, autostart: false, steps: [{free: group(pickups)}]}
  Panel:
    type: CanvasLayer
    layer: 2
    process_mode: always
    children:
      Stage: {type: CampaignLabel, text: "STAGE ", shows: stage_of, position: [574, 18], align: center, color: silver}
      Multiplier:
        type: Multiplier
        groups: [multiplier]
        position: [10, 154]
        children:
          Box: {scene: ui/box, size: [112, 86], children: {Caption: {text: MULTIPLIER}}}
          Factor: {type: Label, position: [7, 14], size: 2, color: mint}
          Charge: {type: Bar, position: [38, 21], size: [67, 9], color: green}
          Tip: {type: Label, position: [7, 42], wrap: 96, color: cyan, text: Fly close to bullets and catch gems to raise it.}
          Sparks: {type: Particles, position: [18, 26], count: 24, speed: 70, lifetime: 0.6}
          Up: {type: Sound, sound: barrage/multiplier_up, panning: 0}
          Down: {type: Sound, sound: barrage/multiplier_lost, panning: 0}
      Grazes: {type: Counter, text: "GRAZE {value}"}
      GrazeCount: {type: Label, position: [574, 336], align: center, color: silver}
connections:
  - {signal: Graze.sparked, to: Graze/Sparks.burst}
  - {signal: Graze.grazed, to: Graze/Hiss.play}
  - {signal: Graze.grazed, to: Panel/Multiplier.charge}
  - {signal: Graze.grazed, to: Panel/Grazes.add}
  - {signal: Graze.grazed, to: .add_points, args: {points: 20}}
  - {signal: Panel/Grazes.changed, to: Panel/GrazeCount.set_text}

  - {signal: Panel/Multiplier.changed, to: Music.set_intensity}
  - {signal: Panel/Multiplier.raised, to: Panel/Multiplier/Up.play}
  - {signal: Panel/Multiplier.raised, to: Panel/Multiplier/Sparks.burst, args: {color: mint}}
  - {signal: Panel/Multiplier.raised, to: Panel/Multiplier/Tip.set_text, args: {text: Your points are multiplied until you are hit.}}
  - {signal: Panel/Multiplier.broken, to: Panel/Multiplier/Down.play}
  - {signal: Panel/Multiplier.broken, to: Panel/Multiplier/Sparks.burst, args: {color: red}}
  - {signal: Panel/Multiplier.broken, to: Panel/Multiplier/Tip.set_text, args: {text: Broken! Grazes and gems will raise it again.}}
  - {signal: Ship.player_hit, to: Panel/Multiplier.clear}

  - {signal: Ship.player_hit, to: Bonus.forfeit}
  - {signal: Ship.ultimate_called, to: Bonus.forfeit}
  - {signal: Combat.form_beaten, to: Bonus.pay}
  - {signal: Combat.form_beaten, to: Loot.spawn}
  - {signal: Combat.form_beaten, to: Aid.spawn}
  - {signal: .won, to: Tidy.start}
  - {signal: Bonus.scored, to: .add_points}
  - {signal: Bonus.paid, to: Payout.pop_up, args: {color: gold}}
  - {signal: Bonus.paid, to: Payout/Chime.play}
