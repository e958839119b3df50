# yaml-language-server: $schema=../../schema.json
format: 1
type: Feats
color: peach
toast: [574, 20]
measures:
  swings: {signal: Broom.swung}
  blows: {signal: Broom.landed}
  accuracy: {share: [blows, swings]}
  swept: {signal: Ghost.ghost_dispelled}
  salted: {signal: Spectre.ghost_salted}
  restored: {signal: PossessedItem.restored}
  errands: {signal: Girl.objective_reached}
  frights: {signal: Girl.fear_changed}
  calm_sweeps: {signal: Ghost.ghost_dispelled, broken_by: frights}
  dawns: {signal: HauntLevel.won}
  doors: {signal: Door.door_opened}
  strokes: {signal: Pet.stroked}
rows:
  - {title: Nights, measure: stages, hides_zero: true}
  - {title: Ghosts swept, measure: swept}
  - {title: Ghosts salted, measure: salted, hides_zero: true}
  - {title: Accuracy, measure: accuracy, style: percent}
  - {title: Errands run, measure: errands}
  - {title: Frights, measure: frights}
  - {title: Time, measure: seconds, style: clock}
gradings:
  - campaign: haunt_nights
    marks:
      - {measure: progress, poor: 0, good: 100, weight: 55}
      - {measure: calm_sweeps, poor: 3, good: 20, weight: 20}
      - {measure: salted, poor: 0, good: 20, weight: 10}
      - {measure: accuracy, poor: 20, good: 80, weight: 15}
  # The score is no mark, as each twist pays differently.
  - campaign: haunt_daily
    marks:
      - {measure: progress, poor: 0, good: 100, weight: 40}
      - {measure: frights, poor: 24, good: 5, weight: 40, scaled_by: progress}
      - {measure: accuracy, poor: 50, good: 90, weight: 20}
  - marks:
      - {measure: progress, poor: 0, good: 100, weight: 35}
      - {measure: frights, poor: 6, good: 0, weight: 45}
      - {measure: accuracy, poor: 50, good: 90, weight: 20}
medals:
  dawn: {title: First light, text: See the girl safe through a night., icon: medals/candle, at_least: {dawns: 1}}
  cat: {title: Good kitty, text: Find time to stroke the cat., icon: medals/cat, at_least: {strokes: 1}}
  broom: {title: Spring clean, text: "Sweep away 15 ghosts in a row, with no fright between.", icon: medals/broom, at_least: {calm_sweeps: 15}}
  salt: {title: Well seasoned, text: Dispel ten ghosts with salt in one run., icon: medals/shaker, at_least: {salted: 10}}
  restored: {title: Tidy house, text: Knock the poltergeist out of three things in one run., icon: medals/teacup, at_least: {restored: 3}}
  doors: {title: Housekeeper, text: Unlock three doors in one run., icon: medals/key, at_least: {doors: 3}}
  calm: {title: Sweet dreams, text: Get from the start of a run to dawn without one fright., icon: medals/moon, at_least: {dawns: 1}, at_most: {frights: 0}}
  week:
    title: Home at last
    text: Get through all seven nights in one run.
    icon: medals/house
    campaign: haunt_nights
    at_least: {progress: 100}
