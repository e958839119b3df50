format: 1
# What the result page counts up, and how it grades a run.
type: Feats
measures:
  gems: {signal: Flight.gem_taken}
rows:
  - {title: Gems, measure: gems}
  - {title: Time, measure: seconds, style: clock}
gradings:
  - marks:
      - {measure: seconds, poor: 5, good: 60, weight: 60}
      - {measure: gems, poor: 0, good: 35, weight: 40}
