# yaml-language-server: $schema=../../schema.json
format: 1
type: Feats
color: cyan
toast: [574, 336]
measures:
  shots: {signal: Player.bullet_fired}
  hits: {signal: Bullet.landed, where: {by: player}}
  accuracy: {share: [hits, shots]}
  ships: {signal: Enemy.fell}
  chain: {signal: Formation.chained, best: ships}
  multiplier: {signal: Combo.multiplier_raised, best: multiplier}
  hurts: {signal: Player.player_hit}
  waves: {signal: Formation.cleared}
  clean_waves: {signal: Formation.cleared, broken_by: hurts}
  saucers: {signal: Health.died, group: saucers}
  laps: {signal: Campaign.lap_started}
rows:
  - {title: Stages, measure: stages, hides_zero: true}
  - {title: Ships down, measure: ships}
  - {title: Accuracy, measure: accuracy, style: percent}
  - {title: Best chain, measure: chain}
  - {title: Multiplier, measure: multiplier, style: times, hides_zero: true}
  - {title: Lives lost, measure: hurts}
  - {title: Time, measure: seconds, style: clock}
gradings:
  - campaign: invaders_arcade
    marks:
      - {measure: progress, poor: 0, good: 100, weight: 45}
      - {measure: score, poor: 0, good: 850000, weight: 25}
      - {measure: accuracy, poor: 50, good: 90, weight: 15}
      - {measure: clean_waves, poor: 1, good: 30, weight: 15}
  # The score is no mark, as each twist pays differently.
  - campaign: invaders_daily
    marks:
      - {measure: progress, poor: 0, good: 100, weight: 45}
      - {measure: hurts, poor: 5, good: 0, weight: 40, scaled_by: progress}
      - {measure: accuracy, poor: 45, good: 80, weight: 15}
  - marks:
      - {measure: clean_waves, poor: 1, good: 5, weight: 40}
      - {measure: waves, poor: 0, good: 8, weight: 35}
      - {measure: accuracy, poor: 60, good: 90, weight: 25}
medals:
  first_wave: {title: First wave, text: Clear a wave., icon: medals/invader, at_least: {waves: 1}}
  chain: {title: High five, text: Bring down five ships or more with one chain., icon: medals/chain, at_least: {chain: 5}}
  sharpshooter:
    title: Sharpshooter
    text: Fire 40 shots or more in a run, and hit with 85% of them.
    icon: medals/target
    at_least: {shots: 40, accuracy: 85}
  untouched: {title: Not a scratch, text: Clear five waves in a row and lose no ship between them., icon: medals/shield, at_least: {clean_waves: 5}}
  saucers: {title: Saucer hunter, text: Shoot down three saucers in one run of Invaders Arcade., icon: medals/saucer, at_least: {saucers: 3}}
  multiplier: {title: White hot, text: "Raise the multiplier to 8 in Invaders Arcade.", icon: medals/flame, at_least: {multiplier: 8}}
  queen:
    title: Regicide
    text: Win Invaders Arcade in one run, from its first stage to the Hive Queen.
    icon: medals/crown
    campaign: invaders_arcade
    at_least: {progress: 100}
  endless: {title: Round again, text: "Win Invaders Arcade, go on, and finish a lap of its endless part.", icon: medals/loop, at_least: {laps: 2}}
