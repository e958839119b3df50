# yaml-language-server: $schema=../../schema.json
format: 1
scene: haunt/night
title: The Rectory
seconds: 75
ghost_factor: 1.2
speed_factor: 1
rota: [haunt/ghost, haunt/knight, haunt/ghost, haunt/wraith, haunt/poltergeist, haunt/knight, haunt/ghost, haunt/wraith]
children:
  Music: {music: haunt_mill}
  House:
    legend:
      ".": {texture: haunt/rectory_floor, frames: 4}
      ",": {texture: haunt/rectory_floor2, frames: 4}
      "#": {kind: wall, texture: haunt/rectory_wall, frames: 4, top: haunt/rectory_top, rim: haunt/rectory_rim}
      W: {kind: on_wall, texture: haunt/rectory_glass, light: 60, light_color: magenta}
      P: {kind: on_wall, texture: haunt/rectory_hymns}
      a: {kind: standing, texture: haunt/rectory_altar, width: 3, frames: 4, fps: 6, light: 110, light_color: gold}
      e: {kind: standing, texture: haunt/rectory_lectern}
      g: {kind: standing, texture: haunt/rectory_lilies}
      l: {kind: standing, texture: haunt/rectory_candles, frames: 4, fps: 6, light: 84, light_color: gold}
      m: {kind: standing, texture: haunt/rectory_tomb, width: 2}
      n: {kind: standing, texture: haunt/rectory_font}
      p: {kind: standing, texture: haunt/rectory_organ, width: 3}
      s: {kind: standing, texture: haunt/rectory_pew, width: 3}
    rows: |
      ##P##P##C##P##C###W#W###W##W#####P##W##P##L###
      #kkkkkk,e,,kkkk,#l..e.aaaglpppg#,lbb,,dd,y,,,#
      #,,,,,,,,,,,,,,,#..............#,,bb,,,,,,,,,#
      #,,,,,,,,,,,,,,,#.sss....sss...#,,,,,,,,,,,,,#
      #,,,,,,,e,,,,,,,...............#,,,,,,,,,,,,,#
      #,,,,,,,,,,,,,,,..sss..........#,,,,,,,,,,,,,#
      #,,,,,,,,,,,,,,,#..............#,,,,,,,,,,,,,#
      #kkkk,,,,,,,,,,g#.........sss.g#,g,,,,,,,,,,g#
      ##L#WL#..##W##P##L#WL##..#LW#L##LW#L#..##W####
      #l.g........n.l...mm.......mm.l...........g.l#
      #............................................#
      #............................................#
      #...sss...............................sss....#
      ##L##P..L##L####PW#W#..##P#WL###PW#C#..##C####
      #kk,e,,,,kkkk,#l..aaa.....e..l#.mm.......mm.l#
      #,,,,,,,,,,,,,#...............#..............#
      #,,,,,,,,,,,,,#...............#..............#
      #,,,,,,,,,,,,,.....................mm........#
      #,,,,,,,,,,,,,..sss......sss.................#
      #,,,,,,,,,,,,,#...............#.........mm...#
      #g,,,,,,,,,,,l#gsss......sss.g#....mm........#
      ##############################################
    children:
      Grandma: {position: [360, 296]}
      Girl: {position: [360, 264]}
      Broom: {position: [328, 296]}
      Shaker: {position: [392, 296]}

      Book: {scene: haunt/objective, title: a storybook, position: [88, 40]}
      Verse: {scene: haunt/objective, title: to read a verse, position: [344, 40]}
      Teddy: {scene: haunt/objective, title: her teddy, position: [584, 40]}
      Font: {scene: haunt/objective, title: to peep in the font, position: [232, 168]}
      Hymnal: {scene: haunt/objective, title: a hymn book, position: [88, 248]}
      Hymn: {scene: haunt/objective, title: to sing a hymn, position: [424, 248]}
      Tombs: {scene: haunt/objective, title: to see the tombs, position: [568, 248]}

      BrassDoor: {scene: haunt/door, position: [608, 136]}
      BrassKey: {scene: haunt/key, position: [440, 88]}
      LibraryLamp: {scene: haunt/lamp, position: [168, 56], room: [16, 0, 256, 128]}
      DiningLamp: {scene: haunt/lamp, position: [632, 264], room: [496, 208, 720, 336]}
      Teapot: {scene: haunt/object, texture: haunt/teapot, position: [184, 264]}
      Chair: {scene: haunt/object, texture: haunt/chair, position: [456, 56]}
      Doll: {scene: haunt/object, texture: haunt/doll, position: [616, 168]}
      Cat: {scene: haunt/cat, position: [280, 264]}
      Bell: {scene: haunt/nights/bell, position: [360, 184]}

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
  Tip:
    type: Sequence
    steps:
      - wait: 1
      - say: {text: "If I ring that bell, every ghost in the house will feel it.", by: Grandma, seconds: 5}
connections:
  - {signal: Knights.reached, to: Lesson.start, one_shot: true}
