# yaml-language-server: $schema=../../../schema.json
format: 1
# For a game with no feats of its own.
type: Feats
measures:
  beaten: {signal: Health.died, group: targets}
  hurts: {signal: Health.hurt, group: player}
rows:
  - {title: Stages, measure: stages, hides_zero: true}
  - {title: Beaten, measure: beaten, hides_zero: true}
  - {title: Hits taken, measure: hurts, hides_zero: true}
  - {title: Time, measure: seconds, style: clock}
gradings:
  - marks:
      - {measure: of_best, poor: 0, good: 100, weight: 60}
      - {measure: progress, poor: 0, good: 100, weight: 25}
      - {measure: hurts, poor: 5, good: 0, weight: 15, scaled_by: progress}
