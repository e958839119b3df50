# yaml-language-server: $schema=../../schema.json
format: 1
scene: haunt/night
title: The Rectory
seconds: 75
ghost_factor: 1.2
speed_factor: 1
rota: [haunt/ghost, haunt/knight, haunt/ghost, haunt/wraith, haunt/poltergeist, haunt/knight, haunt/ghost, haunt/wraith]
children:
  House:
    rows: |
      #GPGGPGGCGGPGGCG#BLBBBBBWBBPBBB#BPBBWBBPBBLBB#
      #kkkkkk:::kkkk:a#kk.a.l..ff..kk#l:bb:dd::y:al#
      #:::::::::::::::#..............#::bb:::::::::#
      #:::::R:::::::::#..............#:::::::::::::#
      #:::::::::::::::.......tt......#:::::O:::::::#
      #:::::::::::::::.......tt......#:::::::::::::#
      #:::::::::::::::#..............#:::::::::::::#
      #ag:::::::::::::#.............g#g:::::::::::g#
      #SLSSLS__SSPSSPSSLSSLSS__SLSSLSSLSSLS__SSLSSS#
      #l__a______a__l___h_________ff__a__l______ff_#
      #_________R_____________________R____________#
      #____________________________________________#
      #____________________________________________#
      #GLGGP,,LGGLGG##P##L#..##P##L##GPGGCG..GGCGGG#
      #ccvc,,,,dd,oc#kkh......pplkkh#dd.......dd.g.#
      #,,,,,,,,,,,,,#...............#..............#
      #,,,,,,,,,,,,,#.....R.........#..............#
      #,,,,,tt,,,,,,.......................tt......#
      #,,,,,tt,,,,,,.......................tt......#
      #,,,,,,,,,,,,,#...............#..............#
      #ox,,,,,,,,,,,#.sss...........#.............g#
      ##############################################
    children:
      Grandma: {position: [360, 296]}
      Girl: {position: [360, 264]}
      Broom: {position: [328, 296]}
      Shaker: {position: [392, 296]}

      Book: {scene: haunt/objective, title: a storybook, position: [88, 40]}
      Crayons: {scene: haunt/objective, title: her crayons, position: [344, 40]}
      Teddy: {scene: haunt/objective, title: her teddy, position: [584, 40]}
      Fire: {scene: haunt/objective, title: to warm her toes, position: [232, 168]}
      Milk: {scene: haunt/objective, title: a glass of milk, position: [88, 248]}
      Piano: {scene: haunt/objective, title: to play the piano, position: [424, 248]}
      Cake: {scene: haunt/objective, title: a slice of cake, position: [568, 248]}

      BrassDoor: {scene: haunt/door, position: [608, 136]}
      BrassKey: {scene: haunt/key, position: [440, 88]}
      LibraryLamp: {scene: haunt/lamp, position: [168, 56], room: [16, 0, 256, 128]}
      DiningLamp: {scene: haunt/lamp, position: [632, 264], room: [496, 208, 720, 336]}
      Teapot: {scene: haunt/object, texture: haunt/teapot, position: [184, 264]}
      Chair: {scene: haunt/object, texture: haunt/chair, position: [456, 56]}
      Doll: {scene: haunt/object, texture: haunt/doll, position: [616, 168]}
      Cat: {scene: haunt/cat, position: [280, 264]}

      Lair1: {position: [24, 88]}
      Lair2: {scene: haunt/lair, position: [24, 296]}
      Lair3: {scene: haunt/lair, position: [712, 296]}
      Lair4: {scene: haunt/lair, position: [488, 88]}
      Lair5: {scene: haunt/lair, position: [24, 184]}
  Knights: {type: Counter, counts: knights, goal: 1}
  Lesson:
    type: Sequence
    autostart: false
    steps:
      - say: {text: "That shield will stop my broom. I shall go round the side, or daze him with salt.", by: Grandma, seconds: 5}
connections:
  - {signal: Knights.reached, to: Lesson.start, one_shot: true}
