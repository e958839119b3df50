# yaml-language-server: $schema=../../schema.json
format: 1
scene: haunt/night
title: The Inn
seconds: 80
ghost_factor: 1.2
speed_factor: 1.05
rota: [haunt/ghost, haunt/blob, haunt/ghost, haunt/wraith, haunt/knight, haunt/blob, haunt/poltergeist, haunt/ghost, haunt/wraith]
children:
  House:
    rows: |
      #BBBBLBBPBBB#BBBBBBBLBB#BWBBBBBWBBB##W##W##P######
      #l:bb:dd::y:#uu,,n,dd,,#l:bb:dd::y:#xx-dd--h-xy--#
      #::bb:::::::#,,,,,,,,,,#::bb:::::::#-------------#
      #:::::::::::#,,,,,,,,,,#:::::::::::#-------------#
      #::::O::::::,,,,,O,,,,,:::::O::::::#-----O-------#
      #:::::::::::,,,,,,,,,,,::::::::::::#-------------#
      #g::::::::::#,,,,,,,,,,#::::::::::g#xxo---------x#
      #GLGG,,GLGGLGG#GLGGLGGPGGLGG..GPGG##L##L#..#######
      #ccv,,,,,dd,oc#dd.l..h..dd.....l..#kkh......pplkk#
      #,,,,,,,,,,,,,#...................#..............#
      #,,,,,,,,,,,,,#...................#..............#
      #,,,,,,,,,,,,,#...................#.....R........#
      #,,,,,tt,,,,,,....tt........tt...................#
      #,,,,,tt,,,,,,....tt........tt...................#
      #,,,,,,,,,,,,,#...................#..............#
      #ox,,,,,,,,,,,#...................#.sss.........g#
      #SCSSP__SSSCSSCSSPSSCSSPS#SPS__SSCSSSSSPS__SSSSSS#
      #ooo_____oo_x_ooooo_xx__o#oo______oo_x_o_____xx__#
      #________________________#_______________________#
      #________________________#_______________________#
      #___xx__________xx__________xx__________xx_______#
      #________________________________________________#
      #________________________#_______________________#
      #oox_____________________#_ox___________________x#
      ##################################################
    children:
      Grandma: {position: [392, 200]}
      Girl: {position: [392, 168]}
      Broom: {position: [360, 200]}
      Shaker: {position: [424, 200]}

      Teddy: {scene: haunt/objective, title: her teddy, position: [88, 40]}
      Duck: {scene: haunt/objective, title: her rubber duck, position: [264, 40]}
      Dress: {scene: haunt/objective, title: to dress up, position: [648, 40]}
      Milk: {scene: haunt/objective, title: a glass of milk, position: [88, 152]}
      Cake: {scene: haunt/objective, title: a slice of cake, position: [328, 152]}
      Piano: {scene: haunt/objective, title: to play the piano, position: [728, 152]}
      Jam: {scene: haunt/objective, title: a jar of jam, position: [136, 296]}

      BrassDoor: {scene: haunt/door, position: [672, 120]}
      BrassKey: {scene: haunt/key, position: [680, 344]}
      CellarLamp: {scene: haunt/lamp, position: [264, 312], room: [16, 256, 400, 384]}
      Cellar2Lamp: {scene: haunt/lamp, position: [648, 312], room: [416, 256, 784, 384]}
      Teapot: {scene: haunt/object, texture: haunt/teapot, position: [184, 184]}
      Chair: {scene: haunt/object, texture: haunt/chair, position: [488, 184]}
      Doll: {scene: haunt/object, texture: haunt/doll, position: [344, 56]}
      Cat: {scene: haunt/cat, position: [296, 168]}

      Lair1: {position: [24, 344]}
      Lair2: {scene: haunt/lair, position: [776, 344]}
      Lair3: {scene: haunt/lair, position: [24, 88]}
      Lair4: {scene: haunt/lair, position: [776, 216]}
      Lair5: {scene: haunt/lair, position: [552, 88]}
  Blobs: {type: Counter, counts: blobs, goal: 1}
  Lesson:
    type: Sequence
    autostart: false
    steps:
      - say: {text: "Swat that jelly and it bursts into wisps. Salt melts it whole.", by: Grandma, seconds: 5}
connections:
  - {signal: Blobs.reached, to: Lesson.start, one_shot: true}
