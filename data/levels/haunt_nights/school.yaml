# yaml-language-server: $schema=../../schema.json
format: 1
scene: haunt/night
title: The Old School
seconds: 90
ghost_factor: 1.15
speed_factor: 1.05
rota: [haunt/ghost, haunt/knight, haunt/wraith, haunt/ghost, haunt/blob, haunt/poltergeist, haunt/ghost, haunt/wraith, haunt/knight, haunt/ghost]
children:
  Music: {music: haunt_inn}
  House:
    legend:
      ".": {texture: haunt/school_floor, frames: 4}
      ",": {texture: haunt/school_floor2, frames: 4}
      ":": {texture: haunt/school_floor3, frames: 4}
      "#": {kind: wall, texture: haunt/school_wall, frames: 4, top: haunt/school_top, rim: haunt/school_rim}
      P: {kind: on_wall, texture: haunt/school_drawing}
      M: {kind: on_wall, texture: haunt/school_map}
      T: {kind: on_wall, texture: haunt/school_clock}
      O: {kind: on_floor, texture: haunt/school_hopscotch, width: 4, height: 2}
      R: {kind: on_floor, texture: haunt/school_court, width: 11, height: 5}
      a: {kind: standing, texture: haunt/school_desk}
      e: {kind: standing, texture: haunt/school_blackboard, width: 3}
      g: {kind: standing, texture: haunt/school_globe, frames: 4, fps: 3}
      h: {kind: standing, texture: haunt/school_horse, width: 2}
      m: {kind: standing, texture: haunt/school_lockers, width: 2}
      s: {kind: standing, texture: haunt/school_skeleton}
      t: {kind: standing, texture: haunt/school_teacher, width: 2, light: 90, light_color: cream}
      w: {kind: standing, texture: haunt/school_bars, width: 2}
    rows: |
      ##L##W#####LW####M##M##P##P##PT#P##M####W##W##W#####W##
      #y.y...eee...lg#kkkkkk..kkkk......kkkk#g..s...eee....l#
      #..........tt..#......................#...........tt..#
      #..............#......................#...............#
      #.a.a.....a.a..#......................#..a.a.....a.a..#
      #..............#....kk..kkkk..........#...............#
      #.a.a.....a.a..#......................#..a.a.....a.a..#
      #..............#g....................g#..............s#
      #####P#,,##L##P#####L##P##,,#T##L##L##P##P##L,,L##L####
      #mmmm,,,,,,mmmm,,,,mmmm,,,,,,,mmmm,,,,,mmmm,,,,,,,mmmm#
      #,,,,,,,,,,,,,,O,,,,,,,,,,,,,,,,,,,O,,,,,,,,,,,,,,,,,,#
      #,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,#
      #,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,#
      ##L##L..LT######P##L#..##L#####P##P..P##P####L##,,#L###
      #.eee........g#leee.........g#eee......pp.l#nnn,,,,nnn#
      #........tt...#.........tt...#.............#,,,,,,,,,,#
      #.............#..a...a.......#.............#,,,,,,,,,,#
      #..a.a...a.a...............................,,,,,,,,,,,#
      #..........................................,,,,,,,,,,,#
      #..a.a...a.a..#..a.a...a...a.#.a.a....a.a..#,,,,,,,,,,#
      #s............#..............#.............#,,,,,,,,,,#
      ##L##P##P#WL##LW#P##::#L#####M##M##,,#M##P##P##M##P####
      #wwwwwwR::::::::::::::wwww:#xx,mm,,,,,,,xx,,,,,vv,,,xx#
      #::::::::::::::::::::::::::.,,,,,,,,,,,,,,,,,,,,,,,,,,#
      #:hh:::::::::::::::::::::::.,,,,,,,,,,,,,,,,,,,,,,,,,,#
      #::::::::::::::::::::::::::#,,,,,,,,,,,,,,,,,,,,,,,,,,#
      #::::::::::::::::::::::hh::#x,,,,,,,,,,,,,,,,,,,,,,,,x#
      #######################################################
    children:
      Grandma: {position: [584, 296]}
      Girl: {position: [584, 264]}
      Broom: {position: [568, 296]}
      Shaker: {position: [600, 296]}

      Toys: {scene: haunt/objective, title: her toys, position: [88, 40]}
      Book: {scene: haunt/objective, title: a storybook, position: [360, 40]}
      Bones: {scene: haunt/objective, title: to see the skeleton, position: [696, 40]}
      Chalk: {scene: haunt/objective, title: to draw in chalk, position: [88, 248]}
      Sums: {scene: haunt/objective, title: to do her sums, position: [312, 248]}
      Piano: {scene: haunt/objective, title: to play the piano, position: [648, 248]}
      Hands: {scene: haunt/objective, title: to wash her hands, position: [760, 248]}
      Gym: {scene: haunt/objective, title: to turn a cartwheel, position: [136, 376]}
      Lost: {scene: haunt/objective, title: her lost mitten, position: [568, 376]}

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
      Ink1: {scene: haunt/nights/ink, position: [424, 184]}
      Ink2: {scene: haunt/nights/ink, position: [136, 184]}
      Ink3: {scene: haunt/nights/ink, position: [728, 184]}
      Ink4: {scene: haunt/nights/ink, position: [472, 280]}
      Ink5: {scene: haunt/nights/ink, position: [224, 280]}
      Ink6: {scene: haunt/nights/ink, position: [584, 392]}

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
  Tip:
    type: Sequence
    steps:
      - wait: 6
      - say: {text: "Spilt ink! I shall stick in it, unless I sweep it up.", by: Grandma, seconds: 5}
