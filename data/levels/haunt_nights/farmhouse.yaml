# yaml-language-server: $schema=../../schema.json
format: 1
scene: haunt/night
title: The Farmhouse
seconds: 60
ghost_factor: 1
speed_factor: 1
rota: [haunt/ghost, haunt/wraith, haunt/ghost, haunt/poltergeist, haunt/wraith, haunt/ghost]
children:
  Music: {music: haunt_lodge}
  House:
    legend:
      ".": {texture: haunt/farm_floor, frames: 4}
      ",": {texture: haunt/farm_floor2, frames: 4}
      "#": {kind: wall, texture: haunt/farm_wall, frames: 4, top: haunt/farm_top, rim: haunt/farm_rim}
      B: {kind: wall, texture: haunt/farm_wall2, frames: 4, top: haunt/farm_top, rim: haunt/farm_rim}
      P: {kind: on_wall, texture: haunt/farm_onions}
      C: {kind: on_wall, texture: haunt/farm_horseshoe}
      a: {kind: standing, texture: haunt/farm_cart, width: 2}
      e: {kind: standing, texture: haunt/farm_coop, width: 2, frames: 4, fps: 2}
      g: {kind: standing, texture: haunt/farm_pumpkins}
      h: {kind: standing, texture: haunt/farm_hay, width: 2}
      m: {kind: standing, texture: haunt/farm_cow, width: 2, frames: 4, fps: 2, light: 44, light_color: cream}
      t: {kind: standing, texture: haunt/farm_table, width: 2, height: 2}
      z: {kind: standing, texture: haunt/farm_churn}
    rows: |
      ##W##L##W#####P####WPPP####LC#P##P##
      #lbb..dd.y.#vz..ff.....zz#ee,ee,ee,#
      #.bb.......#.............#,,,,,,,,,#
      #..........#.............#,,,,,,,,,#
      #..............tt........,,,,,,,,,,#
      #..............tt....tt..,,,,,,,,,,#
      #..........#.........tt..#,,,,,,,,,#
      #g.........#gg...........#hh,,,,,,g#
      #BBCB..BLBBLBCBBB#BL..LBBLBCLBBLBBB#
      #mmz,,,,zzmm,,,hh#g,,,,,aa,,,,,hhhh#
      #,,,,,,,,,,,,,,,,#,,,,,,,,,,,,,,,,,#
      #,,,,,,,,,,,,,,,,#,,,,,,,,,,,,,,,,,#
      #,,,,,,mm,,,,,,,,,,,,,,,,,hh,,,,,,,#
      #,,,,,,,,,,mm,,,,,,,,,,,,,,,,,,,,,,#
      #,,,,,,,,,,,,,,,,#,,,,,,,,,,,aa,,,,#
      #hhhh,,,,,,,,,,hh#hh,,,,,,,,,,,,,gg#
      ####################################
    children:
      Grandma: {position: [296, 88]}
      Girl: {position: [296, 56]}
      Broom: {position: [280, 88]}
      Shaker: {position: [312, 88]}

      Teddy: {scene: haunt/objective, title: her teddy, position: [88, 40]}
      Pie: {scene: haunt/objective, title: a slice of pie, position: [360, 40]}
      Egg: {scene: haunt/objective, title: to find an egg, position: [456, 40]}
      Milk: {scene: haunt/objective, title: to milk the cow, position: [88, 168]}
      Apple: {scene: haunt/objective, title: an apple, position: [376, 168]}

      Teapot: {scene: haunt/object, texture: haunt/teapot, position: [232, 184]}
      Chair: {scene: haunt/object, texture: haunt/chair, position: [520, 184]}
      Cat: {scene: haunt/cat, position: [232, 56]}
      Cockerel: {scene: haunt/nights/cockerel, position: [488, 88]}

      Lair1: {position: [24, 88]}
      Lair2: {scene: haunt/lair, position: [552, 88]}
      Lair3: {scene: haunt/lair, position: [24, 216]}
      Lair4: {scene: haunt/lair, position: [552, 216]}
  Wraiths: {type: Counter, counts: wraiths, goal: 1}
  Lesson:
    type: Sequence
    autostart: false
    steps:
      - say: {text: "A wraith! No broom will touch it. I must lay salt across its way.", by: Grandma, seconds: 5}
  Tip:
    type: Sequence
    autostart: false
    steps:
      - say: {text: "That cockerel crows at all hours. The ghosts take it for dawn, and cower.", by: Grandma, seconds: 5}
connections:
  - {signal: Wraiths.reached, to: Lesson.start, one_shot: true}
  - {signal: House/Cockerel/Crow.finished, to: Tip.start, one_shot: true}
