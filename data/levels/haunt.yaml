# yaml-language-server: $schema=../schema.json
format: 1
scene: haunt/house
title: The Cottage
order: 0
children:
  House:
    rows: |
      #GGGGGGWLGWGG####W#P##P#W####BBPWBBBBWB#
      #ccvcnc,,,,dd#kkh...ff...ppl#dd:::lbb:y#
      #,,,,,,,,,,,,#....a....a....#::::::bb::#
      #,,,,,,,,,,,,G.....R........#::::::::::#
      #,,,,tt,,,,,,,...............::::O:::::#
      #,,,,tt,,,,,,,...............:::::::::a#
      #,,,,,,,,,,,,#..............#::::::::::#
      #o,,,,,,,,,,,#....lsss......#::::::::::#
      #ox,,,,,,,,,g#..............#g::::::::g#
      ####PL,,#LP###..............#GCLG::PGGG#
      #dd........kk#g............g#y......sss#
      #............CL..###GLGP..GPG..........#
      #................g.#.h.kk..............#
      #...R..............#...........O......l#
      #l...tt............#..................a#
      #a...tt......O.........................#
      #......................................#
      #.................l#......tt...........#
      #g........ox......g#g.....tt.........xy#
      ########################################
    children:
      Grandma: {position: [360, 88]}
      Girl: {position: [328, 88]}
      Broom: {position: [264, 104]}
      Shaker: {position: [408, 120]}

      Piano: {scene: haunt/objective, title: to play the piano, position: [408, 40]}
      Milk: {scene: haunt/objective, title: a glass of milk, position: [40, 40]}
      Teddy: {scene: haunt/objective, title: her teddy, position: [536, 40]}
      Cake: {scene: haunt/objective, title: a slice of cake, position: [120, 232]}
      Toys: {scene: haunt/objective, title: her toys, position: [472, 184]}

      Teapot: {scene: haunt/object, texture: haunt/teapot, position: [152, 40]}
      Chair: {scene: haunt/object, texture: haunt/chair, position: [72, 232]}
      Doll: {scene: haunt/object, texture: haunt/doll, position: [568, 280]}
      Candlestick: {scene: haunt/object, texture: haunt/candlestick, position: [264, 152]}
      Cat: {scene: haunt/cat, position: [344, 40]}

      Lair1: {position: [24, 88]}
      Lair2: {scene: haunt/lair, position: [616, 56]}
      Lair3: {scene: haunt/lair, position: [56, 280]}
      Lair4: {scene: haunt/lair, position: [520, 296]}
