# yaml-language-server: $schema=../../schema.json
format: 1
scene: haunt/night
title: The Farmhouse
seconds: 60
ghost_factor: 1
speed_factor: 1
rota: [haunt/ghost, haunt/wraith, haunt/ghost, haunt/poltergeist, haunt/wraith, haunt/ghost]
children:
  House:
    rows: |
      #BWBBLBBWBB########W##P###BLBBPBBPB#
      #l:bb:dd::y#kkh..ff..ppl.#uu,,n,dd,#
      #::bb::::::#.............#,,,,,,,,,#
      #::::::::::#....R........#,,,,,,,,,#
      #::::O:::::..............,,,,O,,,,,#
      #::::::::::..............,,,,,,,,,,#
      #::::::::::#.............#,,,,,,,,,#
      #g:::::::::#.sss.........#,,,,,,,,x#
      #GGGG,,GLGGLGGGGG#GL..LGGLGGLGGLGGG#
      #ccv,,,,,dd,occvc#......h..dd.gdd.l#
      #,,,,,,,,,,,,,,,,#.................#
      #,,,,,,,,,,,,,,,,#.................#
      #,,,,,,,tt,,,,,,,........tt........#
      #,,,,,,,tt,,,,,,,........tt........#
      #,,,,,,,,,,,,,,,,#.................#
      #ox,,,,,,,,,,,,,,#................g#
      ####################################
    children:
      Grandma: {position: [296, 88]}
      Girl: {position: [296, 56]}
      Broom: {position: [280, 88]}
      Shaker: {position: [312, 88]}

      Teddy: {scene: haunt/objective, title: her teddy, position: [88, 40]}
      Piano: {scene: haunt/objective, title: to play the piano, position: [360, 40]}
      Duck: {scene: haunt/objective, title: her rubber duck, position: [456, 40]}
      Milk: {scene: haunt/objective, title: a glass of milk, position: [88, 168]}
      Cake: {scene: haunt/objective, title: a slice of cake, position: [376, 168]}

      Teapot: {scene: haunt/object, texture: haunt/teapot, position: [232, 184]}
      Chair: {scene: haunt/object, texture: haunt/chair, position: [520, 184]}
      Cat: {scene: haunt/cat, position: [232, 56]}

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
connections:
  - {signal: Wraiths.reached, to: Lesson.start, one_shot: true}
