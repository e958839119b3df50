# yaml-language-server: $schema=../schema.json
format: 1
# Invaders' daily challenge. The date picks the twist, three waves and a boss.
type: Campaign
title: Daily challenge
carries: [score, lives]
ending: The sky is safe until tomorrow.
twists:
  chain_reaction:
    title: Chain reaction
    text: Chains run on and on, and round corners. You reload slowly.
    icon: invaders/upgrades/diagonal
    boosts:
      - {tunable: invaders.chains.diagonal, plus: 1}
      - {tunable: invaders.chains.extra_spread, plus: 3}
      - {tunable: invaders.chains.longest, plus: 7}
      - {tunable: invaders.player.cooldown, times: 2.2}
  hailstorm:
    title: Hailstorm
    text: They fire far more, but their shots drift down slowly. You have two spare ships.
    icon: invaders/spitter
    frames: 4
    boosts:
      - {tunable: invaders.enemies.max_bullets, plus: 4}
      - {tunable: invaders.enemies.longest_interval, times: 0.6}
      - {tunable: invaders.enemies.bullet_speed, times: 0.6}
      - {tunable: invaders.player.lives, plus: 2}
  pinball:
    title: Pinball
    text: Each chain of three throws a spark that bounces until it hits.
    icon: invaders/upgrades/ricochet
    adds: invaders/arcade/upgrades/ricochet
  gatling:
    title: Gatling
    text: Three shots in the air, against a much faster march.
    icon: invaders/upgrades/twin
    boosts:
      - {tunable: invaders.player.shots, plus: 2}
      - {tunable: invaders.player.cooldown, times: 0.7}
      - {tunable: invaders.enemies.initial_speed, times: 1.3}
  high_stakes:
    title: High stakes
    text: You have one ship fewer, and chains pay double.
    icon: invaders/upgrades/bounty
    boosts: [{tunable: invaders.player.lives, plus: -1}, {tunable: invaders.score.base, times: 2}]
  leapfrog:
    title: Leapfrog
    text: Chains jump over gaps, and take two more ships.
    icon: invaders/upgrades/arc
    boosts:
      - {tunable: invaders.chains.jumps, plus: 1}
      - {tunable: invaders.chains.extra_spread, plus: 1}
      - {tunable: invaders.chains.longest, plus: 2}
  wingman:
    title: Wingman
    text: A drone fights beside you, and they aim at you twice as often.
    icon: invaders/upgrades/drone
    adds: invaders/arcade/upgrades/drone
    boosts: [{tunable: invaders.enemies.aim, times: 2}]
  supply_drop:
    title: Supply drop
    text: A free power-up comes every 14 seconds. Your shields crumble at a touch.
    icon: invaders/upgrades/magnet
    adds: invaders/arcade/upgrades/magnet
    boosts: [{tunable: invaders.shields.strength, times: 0.2}]
parts:
  - one_of:
      - invaders_arcade/iron_line
      - invaders_arcade/hawks
      - invaders_arcade/minefield
      - invaders_arcade/cell_division
      - invaders_arcade/false_colours
  - one_of:
      - invaders_arcade/shield_wall
      - invaders_arcade/spit_and_run
      - invaders_arcade/lances
      - invaders_arcade/carousel
      - invaders_arcade/overgrowth
      - invaders_arcade/hanging_vines
      - invaders_arcade/butterfly
  - one_of:
      - invaders_arcade/citadel
      - invaders_arcade/flytrap
      - invaders_arcade/ghost_fleet
      - invaders_arcade/stampede
      - invaders_arcade/live_wire
      - invaders_arcade/hall_of_mirrors
      - invaders_arcade/meteor_shower
      - invaders_arcade/cyclone
  - one_of:
      - invaders_arcade/prism
      - invaders_arcade/dreadnought
      - invaders_arcade/serpent
