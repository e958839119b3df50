# yaml-language-server: $schema=../../schema.json
format: 1
scene: haunt/night
title: The Lodge
seconds: 50
ghost_factor: 0.7
speed_factor: 0.9
rota: [haunt/ghost, haunt/ghost, haunt/ghost, haunt/ghost, haunt/poltergeist]
children:
  Music: {music: haunt_lodge}
  House:
    legend:
      ".": {texture: haunt/lodge_floor, frames: 4}
      ",": {texture: haunt/lodge_floor2, frames: 4}
      "#": {kind: wall, texture: haunt/lodge_wall, frames: 4, top: haunt/lodge_top, rim: haunt/lodge_rim}
      W: {kind: on_wall, texture: haunt/lodge_window, light: 52, light_color: blue}
      P: {kind: on_wall, texture: haunt/lodge_antlers}
      R: {kind: on_floor, texture: haunt/lodge_bearskin, width: 3, height: 2}
      a: {kind: standing, texture: haunt/lodge_rocker, frames: 4, fps: 3}
      b: {kind: standing, texture: haunt/lodge_bunk, width: 2, height: 2}
      e: {kind: standing, texture: haunt/lodge_bear}
      f: {kind: standing, texture: haunt/lodge_hearth, width: 3, frames: 4, fps: 7, light: 130}
      g: {kind: standing, texture: haunt/lodge_fir}
      t: {kind: standing, texture: haunt/lodge_table, width: 2, height: 2}
      w: {kind: standing, texture: haunt/lodge_woodpile, width: 2}
    rows: |
      ##W##P####WL###W##P##W##L####
      #wwv,oo,,,,ww#ww.fff...a.e.g#
      #,,,,,,,,,,,,#..............#
      #,,,,,tt,,,,,#.a.R..........#
      #,,,,,tt,,,,,...............#
      #,,,,,,,,,,,,...............#
      #o,,,,,,,,,,,#g............g#
      ##P#PL..P##W####P##L..L#WL###
      #bbbb...lbb.e.#.a.l.......ww#
      #bbbb....bb...#.............#
      #.............#......tt.....#
      #.....R..............tt.....#
      #...........................#
      #g............#g...........g#
      #############################
    children:
      Grandma: {position: [328, 72]}
      Girl: {position: [328, 40]}
      Broom: {position: [312, 72]}
      Shaker: {position: [360, 72]}

      Cocoa: {scene: haunt/objective, title: a mug of cocoa, position: [72, 40]}
      Bear: {scene: haunt/objective, title: to pat the bear, position: [392, 40]}
      Teddy: {scene: haunt/objective, title: her teddy, position: [88, 152]}
      Pancakes: {scene: haunt/objective, title: some pancakes, position: [312, 152]}

      Teapot: {scene: haunt/object, texture: haunt/teapot, position: [168, 56]}
      Chair: {scene: haunt/object, texture: haunt/chair, position: [408, 168]}
      Cat: {scene: haunt/cat, position: [264, 40]}
      Hound: {scene: haunt/nights/hound, position: [264, 88]}

      Lair1: {position: [24, 88]}
      Lair2: {scene: haunt/lair, position: [24, 200]}
      Lair3: {scene: haunt/lair, position: [440, 200]}
  Welcome:
    type: Sequence
    groups: [one_player]
    steps:
      - say: {text: "The broom for my hand, and the salt for my apron.", by: Grandma, seconds: 5}
  WelcomeBoth:
    type: Sequence
    groups: [two_players]
    steps:
      - say: {text: "One of us takes the broom, dear, and one the salt.", by: Grandma, seconds: 5}
  Errands:
    type: Sequence
    autostart: false
    steps:
      - say: {text: "That feels better! What shall I do next?", by: The girl, seconds: 5}
  Possessed: {type: Counter, counts: possessed, goal: 1}
  Lesson:
    type: Sequence
    autostart: false
    steps:
      - say: {text: "The horned one has got inside it! The broom will beat it out.", by: Grandma, seconds: 5}
  Tip:
    type: Sequence
    steps:
      - wait: 11
      - say: {text: "The keeper has left us his hound. He will nip any ghost that comes near.", by: Grandma, seconds: 5}
connections:
  - {signal: Possessed.reached, to: Lesson.start, one_shot: true}
  - {signal: House/Girl.objective_reached, to: Errands.start, one_shot: true}
