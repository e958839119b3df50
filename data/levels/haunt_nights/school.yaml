# yaml-language-server: $schema=../../schema.json
format: 1
scene: haunt/night
title: The Old School
seconds: 90
ghost_factor: 1.15
speed_factor: 1.05
rota: [haunt/ghost, haunt/knight, haunt/wraith, haunt/ghost, haunt/blob, haunt/poltergeist, haunt/ghost, haunt/wraith, haunt/knight, haunt/ghost]
children:
  House:
    rows: |
      ##L##P#####L####GCGGCGGPGGPGGPGGPGGCGG##W##W##W#####W##
      #y:y:l:dd::sssy#kkkkkk:::kkkk:akkkkkk:#xx-dd--h-xy-kkx#
      #::::::::::::::#::::::::::::::::::::::#---------------#
      #::::::::::::::#:::R::::::::::R:::::::#---------------#
      #::::::O:::::::#::::::::::::::::::::::#------O--------#
      #::::::::::::::#::::::::::::::::::::::#---------------#
      #::::::::::::::#::::::::::::::::::::::#---------------#
      #yg:::::::::::g#ag:::::::::::::::::::g#xxo-----------x#
      #####P#__##L##P#####L##P##__####L##L##P##P##L__L##L####
      #g_h________l___g___l________h___l___gg_h________l___g#
      #___________R_________________________R_______________#
      #_____________________________________________________#
      #_____________________________________________________#
      #BLBBL..LBBBBB#GPGGLG..GGLGGG##P##P..P##P###BLBB,,BLBB#
      #kk.a....ff...#dd.l.....dd.g.#kkh......ppl.#uu,,,,,,,,#
      #.............#..............#.............#,,,,,,,,,,#
      #.............#..............#....R........#,,,,,,,,,,#
      #.....tt.............tt....................,,,,,O,,,,,#
      #.....tt.............tt....................,,,,,,,,,,,#
      #.............#..............#.............#,,,,,,,,,,#
      #g............#..............#.sss.........#,,,,,,,,,x#
      #GLGGPGGPGGLGGLGGPGG,,GLGGG#SCSSCSS__SCSSPSSPSSCSSPSSS#
      #ccvcnc,,dd,occvcnc,,,,,oc,#_oo_xx_____x_ooooo_xx__oo_#
      #,,,,,,,,,,,,,,,,,,,,,,,,,,___________________________#
      #,,,,,,,,,,,,,,,,,,,,,,,,,,___________________________#
      #,,,,,,,,,,,,,,,,,,,,,,,,,,#__________________________#
      #ox,,,,,,,,,,,,,,,,,,,,,,,,#_ox______________________x#
      #######################################################
    children:
      Grandma: {position: [584, 296]}
      Girl: {position: [584, 264]}
      Broom: {position: [568, 296]}
      Shaker: {position: [600, 296]}

      Toys: {scene: haunt/objective, title: her toys, position: [88, 40]}
      Book: {scene: haunt/objective, title: a storybook, position: [360, 40]}
      Dress: {scene: haunt/objective, title: to dress up, position: [696, 40]}
      Crayons: {scene: haunt/objective, title: her crayons, position: [88, 248]}
      Cake: {scene: haunt/objective, title: a slice of cake, position: [312, 248]}
      Piano: {scene: haunt/objective, title: to play the piano, position: [648, 248]}
      Duck: {scene: haunt/objective, title: her rubber duck, position: [760, 248]}
      Milk: {scene: haunt/objective, title: a glass of milk, position: [136, 376]}
      Jam: {scene: haunt/objective, title: a jar of jam, position: [568, 376]}

      BrassDoor: {scene: haunt/door, position: [128, 136]}
      BrassKey: {scene: haunt/key, position: [408, 296]}
      GlassDoor: {scene: haunt/glass_door, position: [736, 136]}
      GlassKey: {scene: haunt/glass_key, position: [520, 88]}
      LibraryLamp: {scene: haunt/lamp, position: [488, 56], room: [256, 0, 608, 128]}
      CellarLamp: {scene: haunt/lamp, position: [712, 376], room: [448, 336, 864, 432]}
      Teapot: {scene: haunt/object, texture: haunt/teapot, position: [360, 392]}
      Chair: {scene: haunt/object, texture: haunt/chair, position: [184, 264]}
      Doll: {scene: haunt/object, texture: haunt/doll, position: [728, 168]}
      Candlestick: {scene: haunt/object, texture: haunt/candlestick, position: [424, 264]}
      Cat: {scene: haunt/cat, position: [520, 264]}

      Lair1: {position: [24, 296]}
      Lair2: {scene: haunt/lair, position: [856, 296]}
      Lair3: {scene: haunt/lair, position: [24, 408]}
      Lair4: {scene: haunt/lair, position: [856, 408]}
      Lair5: {scene: haunt/lair, position: [24, 184]}
      Lair6: {scene: haunt/lair, position: [264, 88]}
      Pupils: {type: Spawner, position: [120, 312], spawns: haunt/wisp, count: 3, interval: 24}
  Welcome:
    type: Sequence
    steps:
      - say: {text: "Two locks. The diamond key fits the diamond.", by: Grandma, seconds: 4}
