# yaml-language-server: $schema=../schema.json
format: 1
scene: haunt/house
title: The Manor
order: 1
ghost_factor: 1.3
speed_factor: 1.1
children:
  House:
    rows: |
      #BWBBBPBWBB#P#L#W##P##W#L#P##GWGGGLGGWG#
      #lbb:ddy::#h_g____ff___pp__g#kkkkkkkk.l#
      #:bb::::::#_____a____a______#..........#
      #::::O::::B______R__________#....tt....#
      #::::::::::__________________....tt...a#
      #:::::::::#_________________#..........#
      #a:::::::g#l_______________l#g.........#
      #SPSS:SLSSC____#_______#____##P#L.#L#P##
      #h......sss____#_______#____.........dd#
      #..........____#_______#____...........#
      #g........._________________..........g#
      #GLG,GWGGWG#P#.#L#P#_#P#L#.###BWBBB,BLB#
      #cvc,,ncc,o#kk...l....l....kk#uu,,,,ndd#
      #,,,,,,,,,,#.................#,,,,,,,,,#
      #,,,,,,,,,,G......R..........#,,,,,,,,,#
      #,,,,tt,,,,,.a.....tt......a..,,,O,,,,,#
      #,,,,tt,,,,#.......tt........#,,,,,,,,,#
      #o,,,,,,,,,#.................#,,,,,,,,,#
      #ox,,,,,,,g#g...sss....sss..g#g,,,,,,,x#
      ########################################
    children:
      Grandma: {position: [328, 136]}
      Girl: {position: [296, 136]}
      Broom: {position: [312, 88]}
      Shaker: {position: [216, 152]}

      Storybook: {scene: haunt/objective, title: a storybook, position: [520, 40]}
      Supper: {scene: haunt/objective, title: her supper, position: [344, 248]}
      Biscuit: {scene: haunt/objective, title: a biscuit, position: [120, 216]}
      Bed: {scene: haunt/objective, title: her own bed, position: [72, 40]}
      Bath: {scene: haunt/objective, title: her rubber duck, position: [504, 216]}

      Teapot: {scene: haunt/object, texture: haunt/teapot, position: [136, 264]}
      Chair: {scene: haunt/object, texture: haunt/chair, position: [568, 72]}
      Doll: {scene: haunt/object, texture: haunt/doll, position: [120, 72]}
      Candlestick: {scene: haunt/object, texture: haunt/candlestick, position: [408, 56]}
      Stool: {scene: haunt/object, texture: haunt/chair, position: [280, 248]}
      Cat: {scene: haunt/cat, position: [312, 40]}

      Lair1: {position: [24, 72]}
      Lair2: {scene: haunt/lair, position: [616, 104]}
      Lair3: {scene: haunt/lair, position: [40, 248]}
      Lair4: {scene: haunt/lair, position: [600, 280]}
      Lair5: {scene: haunt/lair, position: [216, 280]}
      Lair6: {scene: haunt/lair, position: [24, 152]}
