# yaml-language-server: $schema=../../schema.json
format: 1
scene: haunt/night
title: The Castle
seconds: 105
ghost_factor: 1.3
speed_factor: 1.15
rota: [haunt/ghost, haunt/knight, haunt/ghost, haunt/wraith, haunt/blob, haunt/poltergeist, haunt/ghost, haunt/ghost, haunt/knight, haunt/wraith]
children:
  House:
    rows: |
      #BLBBLBBBBBWBBB#GPGGCGGCGGGGGGGG##W#####W##W#####P##W##L##L###
      #l:bb:dd::y:al:#kkkkkk:::kkkk:a:#y:y:l:dd::sssy#xx-dd--h-xy--#
      #::bb::::::::::#::::::::::::::::#::::::::::::::#-------------#
      #::::::::::::::#::::::R:::::::::#::::::::::::::#-------------#
      #::::::O::::::::::::::::::::::::#::::::O:::::::#-----O-------#
      #:::::::::::::::::::::::::::::::#::::::::::::::#-------------#
      #::::::::::::::#::::::::::::::::#::::::::::::::#-------------#
      #g:::::::::::::#:g:::::::::::::g#yg:::::::::::g#xxo---------x#
      #BBBBB..BBBLBB#SPSSLSSS__LSSLSSLSSLSSSS__SSLSSS#BBBBL,,LBBBBB#
      #kk.a....ff...#l__a_________l___h___l_____ff__a#uu,,,,,,,,guu#
      #.............#________________________________#,,,,,,,,,,,,,#
      #.............#________________________________#,,,,,,,,,,,,,#
      #.............#______R_______________R_________#,,,,,,,,,,,,,#
      #.....tt......_________________________________,,,,,,O,,,,,,,#
      #.....tt......_________________________________,,,,,,,,,,,,,,#
      #.............#________________________________#,,,,,,,,,,,,,#
      #g............#________________________________#,,,,,,,,,,,,x#
      #GGGGL,,GGGGGGPGGG#GLGGLGGGGG..GLGGPGGLGG##C##C#####P..P##P###
      #ccvc,,,,dd,occvcn#dd.l..h......dd.l..h..#kkh...........h....#
      #,,,,,,,,,,,,,,,,,#......................#...................#
      #,,,,,,,,,,,,,,,,,#......................#..R.........R......#
      #,,,,,,,tt,,,,,,,,.....tt.........tt.........................#
      #,,,,,,,tt,,,,,,,,.....tt.........tt.........................#
      #,,,,,,,,,,,,,,,,,#......................#...................#
      #ox,,,,,,,,,,,,,,,#......................#.sss..............g#
      #SPSSCSS__SPSSCSSPSSPSSCSSCSSCS#SSS__SSLSSPSSPSSLSSLSSSSSLSSS#
      #ooo_xx_____x_ooooo_xx__oo_x_o_#_o______oo_x_ooooo_xx__oo_x_o#
      #____________________________________________________________#
      #____________________________________________________________#
      #______________________________#_____________________________#
      #oox___________________________#_ox_________________________x#
      ##############################################################
    children:
      Grandma: {position: [488, 216]}
      Girl: {position: [488, 184]}
      Broom: {position: [440, 216]}
      Shaker: {position: [552, 216]}

      Teddy: {scene: haunt/objective, title: her teddy, position: [88, 40]}
      Book: {scene: haunt/objective, title: a storybook, position: [328, 40]}
      Toys: {scene: haunt/objective, title: her toys, position: [600, 40]}
      Dress: {scene: haunt/objective, title: to dress up, position: [840, 40]}
      Crayons: {scene: haunt/objective, title: her crayons, position: [88, 168]}
      Fire: {scene: haunt/objective, title: to warm her toes, position: [392, 168]}
      Duck: {scene: haunt/objective, title: her rubber duck, position: [840, 168]}
      Milk: {scene: haunt/objective, title: a glass of milk, position: [104, 312]}
      Cake: {scene: haunt/objective, title: a slice of cake, position: [408, 312]}
      Piano: {scene: haunt/objective, title: to play the piano, position: [904, 312]}
      Jam: {scene: haunt/objective, title: a jar of jam, position: [168, 440]}

      BrassDoor: {scene: haunt/door, position: [640, 136]}
      BrassKey: {scene: haunt/key, position: [568, 376]}
      GlassDoor: {scene: haunt/glass_door, position: [864, 136]}
      GlassKey: {scene: haunt/glass_key, position: [696, 88]}
      LibraryLamp: {scene: haunt/lamp, position: [424, 56], room: [256, 0, 512, 128]}
      ParlourLamp: {scene: haunt/lamp, position: [872, 328], room: [672, 272, 976, 400]}
      CellarLamp: {scene: haunt/lamp, position: [328, 440], room: [16, 400, 496, 496]}
      Teapot: {scene: haunt/object, texture: haunt/teapot, position: [248, 328]}
      Chair: {scene: haunt/object, texture: haunt/chair, position: [664, 200]}
      Doll: {scene: haunt/object, texture: haunt/doll, position: [200, 56]}
      Candlestick: {scene: haunt/object, texture: haunt/candlestick, position: [600, 328]}
      Cat: {scene: haunt/cat, position: [328, 184]}

      Lair1: {position: [24, 232]}
      Lair2: {scene: haunt/lair, position: [968, 232]}
      Lair3: {scene: haunt/lair, position: [24, 360]}
      Lair4: {scene: haunt/lair, position: [968, 360]}
      Lair5: {scene: haunt/lair, position: [264, 88]}
      Lair6: {scene: haunt/lair, position: [968, 472]}
      Throne: {type: Spawner, position: [488, 248], spawns: haunt/lady, delay: 35, total: 1}
  Lesson:
    type: Sequence
    autostart: false
    steps:
      - say: {text: "The Grey Lady! Salt to drop her veil, and then the broom.", by: Grandma, seconds: 5}
  Farewell:
    type: Sequence
    autostart: false
    steps:
      - say: {text: "And stay out!", by: Grandma, seconds: 5}
connections:
  - {signal: House/Throne.spawned, to: Lesson.start, one_shot: true}
  - {signal: House/Throne.spawned, to: Camera.shake, args: {pixels: 5}}
  - {signal: House/Throne.cleared, to: Farewell.start, one_shot: true}
