# yaml-language-server: $schema=../../schema.json
format: 1
scene: haunt/night
title: The Castle
seconds: 130
ghost_factor: 1.3
speed_factor: 1.15
rota: [haunt/ghost, haunt/knight, haunt/ghost, haunt/wraith, haunt/blob, haunt/poltergeist, haunt/ghost, haunt/ghost, haunt/knight, haunt/wraith]
children:
  Music: {music: haunt_castle}
  House:
    legend:
      ".": {texture: haunt/castle_floor, frames: 4}
      ",": {texture: haunt/castle_floor2, frames: 4}
      ":": {texture: haunt/castle_floor3, frames: 4}
      "#": {kind: wall, texture: haunt/castle_wall, frames: 4, top: haunt/castle_top, rim: haunt/castle_rim}
      W: {kind: on_wall, texture: haunt/castle_slit, light: 52, light_color: blue}
      P: {kind: on_wall, texture: haunt/castle_banner}
      L: {kind: on_wall, texture: haunt/castle_torch, light: 68}
      R: {kind: on_floor, texture: haunt/castle_runner, width: 4, height: 6}
      a: {kind: standing, texture: haunt/castle_armour}
      b: {kind: standing, texture: haunt/castle_bed, width: 2, height: 2}
      e: {kind: standing, texture: haunt/castle_throne, width: 2}
      i: {kind: standing, texture: haunt/castle_pillar}
      l: {kind: standing, texture: haunt/castle_brazier, frames: 4, fps: 8, light: 100}
      t: {kind: standing, texture: haunt/castle_banquet, width: 5, height: 2, frames: 4, fps: 6, light: 80, light_color: gold}
      w: {kind: standing, texture: haunt/castle_weapons, width: 2}
      y: {kind: standing, texture: haunt/castle_chest}
    rows: |
      ##L##L#####W#####P##C##C##########W#####W##W#####P##W##L##L###
      #l,bb,,y,bb,,,l#kkkk,,kkkk,,kkkk#l,y,,,y,bb,,y,#l.y...yy..y.y#
      #,,bb,,,,bb,,,,#,,,,,,,,,,,,,,,,#,,,,,,,,bb,,,,#.............#
      #,,,,,,,,,,,,,,#,,,,,,,,,,,,,,,,#,,,,,,,,,,,,,,#.............#
      #,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,#,,,,,,,,,,,,,,#.............#
      #,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,#,,,,,,,,,,,,,,#.............#
      #,,,,,,,,,,,,,,#,,,,,,,,,,,,,,,,#,,,,,,,,,,,,,,#.............#
      #y,,,,,,,,,,,,,#,kk,,,,,,,,,,kk,#y,,,,,,,,,,,,,#y..........yy#
      ######..###L####PP#LP##..L##LP#LP#L####..##LP#######L..L######
      #kk,a,,,,ffww,#l:::::a::::l:a:ee:a:l:::::::a::l#l.a.....wwwwl#
      #,,,,,,,,,,,,,#::::::::::::::R:::::::::::::::::#.............#
      #,,,,,,,,,,,,,#::::i:::i::::::::::::::i:::i::::#.............#
      #,,,ttttt,,,,,#::::::::::::::::::::::::::::::::#.............#
      #,,,ttttt,,,,,.::::::::::::::::::::::::::::::::..............#
      #,,,,,,,,,,,,,.::::::::::::::::::::::::::::::::..............#
      #,,,,,,,,,,,,,#::::i:::i::::::::::::::i:::i::::#.............#
      #,,,,,,,,,,,,a#l:::::::::::a:::::a::::::::::::l#ww.a.....a.ww#
      #####L..######P#####L##L#####..#L##P##L####C##C#####P..P##P###
      #oovv.......o.v..o#l.ff...ff............l#a,ff,,,,,,,,,pp,,,,#
      #.................#......................#,,,,,,,,,,,,,,,,,,,#
      #.................#......................#,,,,,,,,,,,,,,,,,,,#
      #.....ttttt..............................,,,,,,,,,,,,,,,,,,,,#
      #.....ttttt..............................,,,,,,,,,,,,,,,,,,,,#
      #.................#...ttttt.ttttt........#,,,,,ttttt,,,,,,,,,#
      #oo...............#...ttttt.ttttt........#,,,,,ttttt,,,,,,,,a#
      ##P##C##..#P##C##P##P##C##C##C#####..##L##P##P##L##L#####L####
      #ooo.x........ooo..xx..........#oo..........ooo....xx........#
      #............................................................#
      #.......i.......i.......i.............i.......i.......i......#
      #..............................#.............................#
      #oo............................#............................x#
      ##############################################################
    children:
      Grandma: {position: [488, 216]}
      Girl: {position: [488, 184]}
      Broom: {position: [440, 216]}
      Shaker: {position: [552, 216]}

      Teddy: {scene: haunt/objective, title: her teddy, position: [88, 40]}
      Book: {scene: haunt/objective, title: a storybook, position: [328, 40]}
      Chests: {scene: haunt/objective, title: to open the chests, position: [600, 40]}
      Crown: {scene: haunt/objective, title: to try on a crown, position: [840, 40]}
      Feast: {scene: haunt/objective, title: to lay the table, position: [88, 168]}
      Armour: {scene: haunt/objective, title: to knock on armour, position: [392, 168]}
      Swords: {scene: haunt/objective, title: to see the swords, position: [840, 168]}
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
      WestMirror: {scene: haunt/nights/mirror, position: [40, 248], tint: cyan}
      EastMirror: {scene: haunt/nights/mirror, position: [936, 376], tint: cyan}
      NorthMirror: {scene: haunt/nights/mirror, position: [200, 104], tint: gold}
      SouthMirror: {scene: haunt/nights/mirror, position: [568, 472], tint: gold}

      Lair1: {position: [24, 232]}
      Lair2: {scene: haunt/lair, position: [968, 232]}
      Lair3: {scene: haunt/lair, position: [24, 360]}
      Lair4: {scene: haunt/lair, position: [968, 360]}
      Lair5: {scene: haunt/lair, position: [264, 88]}
      Lair6: {scene: haunt/lair, position: [968, 472]}
      Throne: {type: Spawner, position: [496, 176], spawns: haunt/nights/lady_veiled, delay: 30, total: 1}
  Lesson:
    type: Sequence
    autostart: false
    steps:
      - say: {text: "The Grey Lady! Salt to drop her veil, and then the broom.", by: Grandma, seconds: 5}
  Unveiling:
    type: Sequence
    autostart: false
    groups: [unveiling]
    steps:
      - call: {to: ../Camera.shake, args: {pixels: 6}}
      - say: {text: "She hides among her reflections. The real one holds the candle.", by: Grandma, seconds: 5}
  Storm:
    type: Sequence
    autostart: false
    groups: [storm]
    steps:
      - call: {to: ../Camera.shake, args: {pixels: 8}}
      - tween: {node: ../House, to: {tint: "#c8b8e8"}, seconds: 1}
      - say: {text: "When she shrieks, she is about to rush. Salt her way!", by: Grandma, seconds: 5}
  Finale:
    type: Sequence
    autostart: false
    groups: [finale]
    steps:
      - free: group(targets)
      - boost: {tunable: haunt.ghosts.interval, times: 100}
      - call: {to: ../Camera.shake, args: {pixels: 10}}
      - tween: {node: ../House, to: {tint: white}, seconds: 1}
      - say: {text: "And stay out!", by: Grandma, seconds: 2}
  Tip:
    type: Sequence
    steps:
      - wait: 1
      - say: {text: "Each mirror here leads to its twin. That will save my legs.", by: Grandma, seconds: 5}
connections:
  - {signal: House/Throne.spawned, to: Lesson.start, one_shot: true}
  - {signal: House/Throne.spawned, to: Camera.shake, args: {pixels: 5}}
  - {signal: House/WestMirror.entered, to: other, set: {position: [936, 352]}}
  - {signal: House/EastMirror.entered, to: other, set: {position: [40, 224]}}
  - {signal: House/NorthMirror.entered, to: other, set: {position: [568, 448]}}
  - {signal: House/SouthMirror.entered, to: other, set: {position: [200, 80]}}
  - {signal: Finale.finished, to: .bring_dawn}
