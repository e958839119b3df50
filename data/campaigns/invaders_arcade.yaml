# yaml-language-server: $schema=../schema.json
format: 1
type: Campaign
title: Invaders Arcade
carries: [score, lives]
ending: The Hive Queen has fallen.
ships:
  arrow:
    title: Arrow
    text: One shot at a time. Chains of three raise the multiplier.
    icon: invaders/player
    frames: 4
  hornet:
    title: Hornet
    text: Fast, frail, two shots. Pairs raise a multiplier that drains.
    icon: invaders/hornet
    frames: 4
    after_stage: 6
    adds: invaders/arcade/ships/hornet
    boosts:
      - {tunable: invaders.player.speed, times: 1.3}
      - {tunable: invaders.player.shots, plus: 1}
      - {tunable: invaders.player.cooldown, times: 0.75}
      - {tunable: invaders.player.lives, plus: -1}
      - {tunable: invaders.chains.extra_spread, plus: -1}
      - {tunable: invaders.score.base, times: 1.4}
  anvil:
    title: Anvil
    text: Slow and tough. Chains reach eight, and only fours count.
    icon: invaders/anvil
    frames: 4
    after_stage: 12
    adds: invaders/arcade/ships/anvil
    boosts:
      - {tunable: invaders.player.speed, times: 0.85}
      - {tunable: invaders.player.cooldown, times: 2}
      - {tunable: invaders.player.lives, plus: 1}
      - {tunable: invaders.chains.extra_spread, plus: 2}
      - {tunable: invaders.chains.longest, plus: 3}
upgrades:
  diagonal:
    title: Crosscut
    text: Chains also spread diagonally.
    icon: invaders/upgrades/diagonal
    boosts: [{tunable: invaders.chains.diagonal, plus: 1}]
  fuse:
    title: Long fuse
    text: Chains spread a step further, and take two more ships.
    icon: invaders/upgrades/fuse
    boosts: [{tunable: invaders.chains.extra_spread, plus: 1}, {tunable: invaders.chains.longest, plus: 2}]
    most: 2
  arc:
    title: Arc
    text: Chains jump over an empty cell.
    icon: invaders/upgrades/arc
    boosts: [{tunable: invaders.chains.jumps, plus: 1}]
  ricochet:
    title: Ricochet
    text: Each chain of three throws a spark that bounces until it hits.
    icon: invaders/upgrades/ricochet
    adds: invaders/arcade/upgrades/ricochet
    most: 2
  twin:
    title: Second barrel
    text: One more shot in the air.
    icon: invaders/upgrades/twin
    boosts: [{tunable: invaders.player.shots, plus: 1}, {tunable: invaders.player.cooldown, times: 0.85}]
  rails:
    title: Rail gun
    text: Shots fly faster, and through your own shields.
    icon: invaders/upgrades/rails
    boosts: [{tunable: invaders.player.bullet_speed, times: 1.2}, {tunable: invaders.player.through_shields, plus: 1}]
    most: 2
  drone:
    title: Drone
    text: A drone patrols beside you, and fires by itself.
    icon: invaders/upgrades/drone
    adds: invaders/arcade/upgrades/drone
  nova:
    title: Nova
    text: A chain of five wipes out aimed shots, and shields you for a second.
    icon: invaders/upgrades/nova
    adds: invaders/arcade/upgrades/nova
  deflector:
    title: Deflector
    text: The first hit of each stage glances off.
    icon: invaders/upgrades/deflector
    adds: invaders/arcade/upgrades/deflector
  magnet:
    title: Salvage magnet
    text: Pulls in a free power-up every 14 seconds.
    icon: invaders/upgrades/magnet
    adds: invaders/arcade/upgrades/magnet
  hot_start:
    title: Hot start
    text: "Each stage starts at \u00d74."
    icon: invaders/upgrades/hot_start
    adds: {type: Sequence, steps: [{call: {to: group(combo).charge, args: {amount: 3}}}]}
  overdrive:
    title: Overdrive
    text: "The multiplier goes on past the fever, to \u00d710."
    icon: invaders/upgrades/overdrive
    adds: {type: Sequence, steps: [{set: {node: group(combo), to: {most: 10}}}]}
  bounty:
    title: Bounty
    text: Chains pay a fifth more.
    icon: invaders/upgrades/bounty
    boosts: [{tunable: invaders.score.base, plus: 2}]
    most: 3
  engine:
    title: Afterburner
    text: Move a fifth faster.
    icon: invaders/upgrades/engine
    boosts: [{tunable: invaders.player.speed, times: 1.2}]
    most: 2
  spare:
    title: Spare ship
    text: One more life.
    icon: invaders/upgrades/spare
    boosts: [{tunable: invaders.player.lives, plus: 1}]
    most: 3
  repair:
    title: Repairs
    text: Get every lost ship back.
    icon: invaders/upgrades/repair
    restores: 9
    most: 99
parts:
  - card: {title: "Sector 1: The Frost", text: "Something glitters behind the ice.", picture: invaders/prism, frames: 4, seconds: 3}
  - stage: invaders_arcade/first_contact
  - stage: invaders_arcade/iron_line
  - choice: {pool: &builds [diagonal, fuse, arc, ricochet, twin, rails, drone, nova, deflector, magnet, hot_start, overdrive]}
  - stage: invaders_arcade/hawks
  - stage: invaders_arcade/minefield
  - choice: {pool: *builds}
  - stage: invaders_arcade/cell_division
  - stage: invaders_arcade/prism
  - choice: {always: [repair], offers: 4}
  - route:
      title: "Sector 2: choose your route"
      ways:
        ember:
          title: The Embers
          text: Barriers and lasers, then the Dreadnought.
          icon: invaders/planet_ember
          frames: 4
          parts:
            - stage: invaders_arcade/shield_wall
            - stage: invaders_arcade/spit_and_run
            - choice: {pool: *builds}
            - stage: invaders_arcade/lances
            - stage: invaders_arcade/carousel
            - choice: {pool: *builds}
            - stage: invaders_arcade/citadel
            - stage: invaders_arcade/dreadnought
        tangle:
          title: The Tangle
          text: Ships that change and regrow, then the Twin Serpent.
          icon: invaders/planet_tangle
          frames: 4
          parts:
            - stage: invaders_arcade/false_colours
            - stage: invaders_arcade/overgrowth
            - choice: {pool: *builds}
            - stage: invaders_arcade/hanging_vines
            - stage: invaders_arcade/butterfly
            - choice: {pool: *builds}
            - stage: invaders_arcade/flytrap
            - stage: invaders_arcade/serpent
  - choice: {always: [repair], offers: 4}
  - route:
      title: "Sector 3: two ways to the Queen"
      ways:
        hive:
          title: The Hive
          text: "Her front door: phantoms, divers and the royal guard."
          icon: invaders/planet_hive
          frames: 4
          parts:
            - stage: invaders_arcade/ghost_fleet
            - stage: invaders_arcade/stampede
            - choice: {pool: *builds}
            - stage: invaders_arcade/crossfire
            - stage: invaders_arcade/deaths_head
            - choice: {pool: *builds}
            - stage: invaders_arcade/royal_guard
        storm:
          title: The Storm
          text: "The back way: mirrors, dynamos and meteors."
          icon: invaders/planet_storm
          frames: 4
          parts:
            - stage: invaders_arcade/live_wire
            - stage: invaders_arcade/hall_of_mirrors
            - choice: {pool: *builds}
            - stage: invaders_arcade/meteor_shower
            - stage: invaders_arcade/cyclone
            - choice: {pool: *builds}
            - stage: invaders_arcade/thunderhead
  - card: {title: The Hive Queen, text: She is waiting., picture: invaders/queen, frames: 4, seconds: 3}
  - stage: invaders_arcade/queen
  - card:
      is_ending: true
      backdrop: invaders/arcade/ending
      seconds: 7
      lines:
        - {text: "The Queen's song stops. Behind you the hive splits open, and ten thousand ships lose their step."}
        - {by: Ground control, text: "Every screen here is empty. We have checked them twice. Is that you up there?"}
        - {by: Ground control, text: "It is nearly morning, and we have left all the lights on. Come home."}
  - card: {is_ending: true, backdrop: invaders/arcade/credits, seconds: 42}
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
        - stage: invaders_arcade/prism
        - stage: invaders_arcade/carousel
        - stage: invaders_arcade/citadel
        - stage: invaders_arcade/dreadnought
        - stage: invaders_arcade/butterfly
        - stage: invaders_arcade/serpent
        - stage: invaders_arcade/cyclone
        - stage: invaders_arcade/royal_guard
        - stage: invaders_arcade/queen
