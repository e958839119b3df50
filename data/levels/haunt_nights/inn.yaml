# yaml-language-server: $schema=../../schema.json
format: 1
scene: haunt/night
title: The Inn
seconds: 80
ghost_factor: 1.2
speed_factor: 1.05
rota: [haunt/ghost, haunt/blob, haunt/ghost, haunt/wraith, haunt/knight, haunt/blob, haunt/poltergeist, haunt/ghost, haunt/wraith]
children:
  Music: {music: haunt_inn}
  House:
    legend:
      ".": {texture: haunt/inn_floor, frames: 4}
      ",": {texture: haunt/inn_floor2, frames: 4}
      ":": {texture: haunt/inn_floor3, frames: 4}
      "#": {kind: wall, texture: haunt/inn_wall, frames: 4, top: haunt/inn_top, rim: haunt/inn_rim}
      W: {kind: on_wall, texture: haunt/inn_window, light: 52, light_color: gold}
      P: {kind: on_wall, texture: haunt/inn_dartboard}
      a: {kind: standing, texture: haunt/inn_stool}
      e: {kind: standing, texture: haunt/inn_bar, width: 5, light: 90}
      k: {kind: standing, texture: haunt/inn_bottles, width: 2}
      m: {kind: standing, texture: haunt/inn_cask, width: 2}
      s: {kind: standing, texture: haunt/inn_settle, width: 2}
      t: {kind: standing, texture: haunt/inn_table, width: 2, height: 2, frames: 4, fps: 6, light: 70, light_color: gold}
      y: {kind: standing, texture: haunt/inn_trunks}
    rows: |
      #####W##P#W#####W###L####W#####W#####W##W##P######
      #lbb,,y,bb,,#uu,,n,,ss,#lbb,y,,bb,,#y,yy,,bb,lbb,#
      #,bb,,,,bb,,#,,,,,,,,,,#,bb,,,,bb,,#,,,,,,bb,,bb,#
      #,,,,,,,,,,,#,,,,,,,,,,#,,,,,,,,,,,#,,,,,,,,,,,,,#
      #,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,#,,,,,,,,,,,,,#
      #,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,#,,,,,,,,,,,,,#
      #y,,,,,,,,,y#,,,,,,,,,,#,,,,,,,,,y,#ss,,,,,,,,,,y#
      ##L##..#L##W####L##L##P##L##..#PW###L##L#..###W###
      #ccvc...kkkk.o#kkkk...kkkk..o.....#,ff,,,,,,pp,,,#
      #.............#...................#,,,,,,,,,,,,,,#
      #.....tt......#eeeee..eeeee.......#,,att,,,,,,,,,#
      #.....tt......#.a.a....a.a........#,,,tta,,,,,,,,#
      #.................................,,,,,,,,,,,,,,,#
      #.................................,,,,,,,,,,,,,,,#
      #.............#....att...att......#,,,,,,,,tt,,,,#
      #mmo..........#ss...tta...tta..ss.#,ss,ss,,tt,,,,#
      ##C##P::###CL#C##P##L##P###P#::##C#L###P#::#L#####
      #mmmm::::mmmmmm:::mmmmmm:#mm:::::mmmmmm::::::mmmm#
      #::::::::::::::::::::::::#:::::::::::::::::::::::#
      #::::::::::::::::::::::::#:::::::::::::::::::::::#
      #::::::::mm::::::::mm:::::::::::mm::::::::::mm:::#
      #::::::::::::::::::::::::::::::::::::::::::::::::#
      #::::::::::::::::::::::::#:::::::::::::::::::::::#
      #mmmm:::::::::::::::::::o#mm::::::::::::::::::::o#
      ##################################################
    children:
      Grandma: {position: [392, 200]}
      Girl: {position: [328, 168]}
      Broom: {position: [360, 200]}
      Shaker: {position: [424, 200]}

      Teddy: {scene: haunt/objective, title: her teddy, position: [88, 40]}
      Duck: {scene: haunt/objective, title: her rubber duck, position: [264, 40]}
      Trunks: {scene: haunt/objective, title: to try the trunks, position: [648, 40]}
      Soup: {scene: haunt/objective, title: a bowl of soup, position: [88, 152]}
      Lemonade: {scene: haunt/objective, title: a lemonade, position: [328, 152]}
      Piano: {scene: haunt/objective, title: to play the piano, position: [728, 152]}
      Pickles: {scene: haunt/objective, title: a pickled onion, position: [136, 296]}

      BrassDoor: {scene: haunt/door, position: [672, 120]}
      BrassKey: {scene: haunt/key, position: [680, 344]}
      CellarLamp: {scene: haunt/lamp, position: [264, 312], room: [16, 256, 400, 384]}
      Cellar2Lamp: {scene: haunt/lamp, position: [648, 312], room: [416, 256, 784, 384]}
      Teapot: {scene: haunt/object, texture: haunt/teapot, position: [184, 184]}
      Chair: {scene: haunt/object, texture: haunt/chair, position: [488, 184]}
      Doll: {scene: haunt/object, texture: haunt/doll, position: [344, 56]}
      Cat: {scene: haunt/cat, position: [584, 152]}
      Chute: {scene: haunt/nights/chute, position: [24, 212]}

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
  Tip:
    type: Sequence
    steps:
      - wait: 2
      - say: {text: "Kegs get loose in here. They flatten ghosts, but I must smash any that roll at her.", by: Grandma, seconds: 5}
connections:
  - {signal: Blobs.reached, to: Lesson.start, one_shot: true}
