# yaml-language-server: $schema=../../schema.json
format: 1
type: Feats
color: pink
toast: [574, 336]
measures:
  shots: {signal: Ship.shot}
  hits: {signal: Combat.struck}
  accuracy: {share: [hits, shots]}
  destroyed: {signal: Combat.enemy_destroyed}
  hurts: {signal: Ship.player_hit}
  spree: {signal: Combat.enemy_destroyed, broken_by: hurts}
  grazes: {signal: Graze.grazed}
  multiplier: {signal: Multiplier.multiplier_changed, best: factor}
  forms: {signal: Combat.form_beaten}
  clean_patterns: {signal: PatternBonus.pattern_beaten, where: {unhurt: "true"}}
  bosses: {signal: Combat.boss_beaten}
  ultimates: {signal: Ship.ultimate_called}
  difficulty: {option: difficulty}
  first_phase: {option: phase}
rows:
  - {title: Destroyed, measure: destroyed}
  - {title: Accuracy, measure: accuracy, style: percent}
  - {title: Grazes, measure: grazes, hides_zero: true}
  - {title: Multiplier, measure: multiplier, style: times, hides_zero: true}
  - {title: Boss forms, measure: forms}
  - {title: Hits taken, measure: hurts}
  - {title: Time, measure: seconds, style: clock}
# At difficulty 0 nothing hurts, so neither winning nor going unhurt earns anything.
gradings:
  - campaign: barrage_arcade
    marks:
      - {measure: progress, poor: 0, good: 100, weight: 40, at_least: {difficulty: 1}}
      - {measure: clean_patterns, poor: 0, good: 12, weight: 20, at_least: {difficulty: 1}}
      - {measure: hurts, poor: 12, good: 0, weight: 15, at_least: {difficulty: 1}, scaled_by: progress}
      - {measure: grazes, poor: 0, good: 400, weight: 10}
      - {measure: difficulty, poor: 0, good: 1, weight: 15, scaled_by: progress}
  # The score is no mark, as each twist pays differently.
  - campaign: barrage_daily
    marks:
      - {measure: progress, poor: 0, good: 100, weight: 40}
      - {measure: hurts, poor: 12, good: 0, weight: 35, scaled_by: progress}
      - {measure: clean_patterns, poor: 0, good: 3, weight: 15}
      - {measure: accuracy, poor: 30, good: 65, weight: 10}
  - marks:
      - {measure: progress, poor: 0, good: 100, weight: 40, at_least: {difficulty: 1}}
      - {measure: hurts, poor: 8, good: 0, weight: 25, at_least: {difficulty: 1}, scaled_by: progress}
      - {measure: accuracy, poor: 20, good: 70, weight: 20}
      - {measure: difficulty, poor: 0, good: 1, weight: 15, scaled_by: progress}
medals:
  boss: {title: Giant killer, text: "Destroy a boss, on difficulty 1 or above.", icon: medals/skull, at_least: {bosses: 1, difficulty: 1}}
  spree:
    title: Clean sweep
    text: Destroy 40 enemies in a row unhurt, on difficulty 1 or above.
    icon: medals/burst
    at_least: {spree: 40, difficulty: 1}
  grazes: {title: Close shave, text: "Graze 200 times in one run, on difficulty 1 or above.", icon: medals/bolt, at_least: {grazes: 200, difficulty: 1}}
  multiplier: {title: Eightfold, text: "Raise Barrage Arcade's multiplier to 8, on difficulty 1 or above.", icon: medals/gem, at_least: {multiplier: 8, difficulty: 1}}
  patterns:
    title: Needle's eye
    text: Beat six patterns in one run with no hit and no ultimate, on difficulty 1 or above.
    icon: medals/eye
    at_least: {clean_patterns: 6, difficulty: 1}
  restraint:
    title: Bare hands
    text: Win the classic game from phase 1 with no ultimate, on difficulty 1 or above.
    icon: medals/ship
    level: barrage
    at_least: {won: 1, difficulty: 1}
    at_most: {ultimates: 0, first_phase: 1}
  daybreak:
    title: Daybreak
    text: Win Barrage Arcade in one run, on difficulty 1 or above.
    icon: medals/sun
    campaign: barrage_arcade
    at_least: {progress: 100, difficulty: 1}
  half_health:
    title: Thin ice
    text: Win the classic game from phase 1 on difficulty 3, with half health.
    icon: medals/half_heart
    level: barrage
    at_least: {won: 1, difficulty: 3}
    at_most: {first_phase: 1}
