# yaml-language-server: $schema=../schema.json
format: 1
type: Campaign
title: Invaders Arcade
carries: [score, lives]
ending: The Hive Queen has fallen.
upgrades:
  repair: {title: Repairs, text: Get every lost ship back., icon: invaders/power_green, restores: 9, most: 99}
  spare:
    title: Spare ship
    text: One more life.
    icon: invaders/life
    boosts: [{tunable: invaders.player.lives, plus: 1}]
    most: 3
  rails:
    title: Rail gun
    text: Shots fly a fifth faster.
    icon: invaders/power_blue
    boosts: [{tunable: invaders.player.bullet_speed, times: 1.2}]
    most: 2
  engine:
    title: Afterburner
    text: Move a fifth faster.
    icon: invaders/power_yellow
    boosts: [{tunable: invaders.player.speed, times: 1.2}]
    most: 2
  bounty:
    title: Bounty
    text: Chains pay a fifth more.
    icon: invaders/power_red
    boosts: [{tunable: invaders.score.base, plus: 2}]
    most: 3
parts:
  - card: {title: "Sector 1: The Frost", text: "Something drifts behind the ice.", picture: invaders/medusa, frames: 4, seconds: 3}
  - stage: invaders_arcade/first_contact
  - stage: invaders_arcade/iron_line
  - stage: invaders_arcade/hawks
  - stage: invaders_arcade/minefield
  - stage: invaders_arcade/cell_division
  - stage: invaders_arcade/medusa
  - choice: {always: [repair], offers: 3}
  - card: {title: "Sector 2: The Embers", text: "Their forges are guarded.", picture: invaders/crab, frames: 4, seconds: 3}
  - stage: invaders_arcade/shield_wall
  - stage: invaders_arcade/spit_and_run
  - stage: invaders_arcade/lances
  - stage: invaders_arcade/carousel
  - stage: invaders_arcade/citadel
  - stage: invaders_arcade/crab
  - choice: {always: [repair], offers: 3}
  - card: {title: "Sector 3: The Hive", text: "She is waiting.", picture: invaders/queen, frames: 4, seconds: 3}
  - stage: invaders_arcade/ghost_fleet
  - stage: invaders_arcade/stampede
  - stage: invaders_arcade/crossfire
  - stage: invaders_arcade/deaths_head
  - stage: invaders_arcade/royal_guard
  - stage: invaders_arcade/queen
  - endless:
      each_lap:
        - {tunable: invaders.enemies.initial_speed, times: 1.25}
        - {tunable: invaders.enemies.bullet_speed, times: 1.15}
        - {tunable: invaders.enemies.longest_interval, times: 0.85}
        - {tunable: invaders.enemies.shortest_interval, times: 0.85}
        - {tunable: invaders.enemies.max_bullets, plus: 1}
        - {tunable: invaders.score.base, plus: 5}
      parts:
        - choice: {always: [repair], offers: 3}
        - stage: invaders_arcade/hawks
        - stage: invaders_arcade/cell_division
        - stage: invaders_arcade/medusa
        - stage: invaders_arcade/carousel
        - stage: invaders_arcade/citadel
        - stage: invaders_arcade/crab
        - stage: invaders_arcade/crossfire
        - stage: invaders_arcade/royal_guard
        - stage: invaders_arcade/queen
