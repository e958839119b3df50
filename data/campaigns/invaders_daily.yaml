# yaml-language-server: $schema=../schema.json
format: 1
# Invaders' daily challenge. The date picks the twist and the stages.
type: Campaign
title: Daily challenge
carries: [score, lives]
ending: The sky is safe until tomorrow.
twists:
  hailstorm:
    title: Hailstorm
    text: They fire far more, but their shots drift down slowly.
    icon: invaders/spitter
    frames: 4
    boosts:
      - {tunable: invaders.enemies.max_bullets, plus: 4}
      - {tunable: invaders.enemies.longest_interval, times: 0.6}
      - {tunable: invaders.enemies.bullet_speed, times: 0.55}
parts:
  - one_of: &waves [invaders_arcade/iron_line, invaders_arcade/hawks, invaders_arcade/minefield]
  - one_of: *waves
