# yaml-language-server: $schema=../../schema.json
format: 1
scene: haunt/night
title: The Mill
seconds: 70
ghost_factor: 1.15
speed_factor: 1
rota: [haunt/ghost, haunt/ghost, haunt/wraith, haunt/poltergeist, haunt/ghost, haunt/wraith]
children:
  House:
    rows: |
      ##L##W##P##P###BWBBLBBWBBB#####W##W#####
      #xx-dd--h-xy--#::bb:dd::y:#y:y:l:dd::::#
      #-------------:::bb:::::::#::::::::::::#
      #-----O-------:::::O::::::#:::::O::::::#
      #-------------#:::::::::::#::::::::::::#
      #xxo----------#::::::::::g#yg:::::::::g#
      ##P##L__P##L##L##L#__#####L##L##__######
      #g_h________l___g________g___h_______gg#
      #_______R__________________R___________#
      #______________________________________#
      #______________________________________#
      #GLGGG,,PGGPG##L####..##L####SPSS__SPSS#
      #ccvc,,,,dd,o#kkh......pplkk#ooo_____oo#
      #,,,,,,,,,,,,#..............#__________#
      #,,,,,,,,,,,,#.....R........#__________#
      #,,,,,tt,,,,,...............___xx______#
      #,,,,,tt,,,,,...............___________#
      #,,,,,,,,,,,,#..............#__________#
      #ox,,,,,,,,,,#.sss..........#_ox______x#
      ########################################
    children:
      Grandma: {position: [328, 264]}
      Girl: {position: [328, 232]}
      Broom: {position: [312, 264]}
      Shaker: {position: [360, 264]}

      Dress: {scene: haunt/objective, title: to dress up, position: [88, 40]}
      Teddy: {scene: haunt/objective, title: her teddy, position: [312, 40]}
      Toys: {scene: haunt/objective, title: her toys, position: [488, 40]}
      Milk: {scene: haunt/objective, title: a glass of milk, position: [72, 216]}
      Piano: {scene: haunt/objective, title: to play the piano, position: [392, 216]}
      Jam: {scene: haunt/objective, title: a jar of jam, position: [520, 216]}

      BrassDoor: {scene: haunt/door, position: [528, 104]}
      BrassKey: {scene: haunt/key, position: [152, 264]}
      CellarLamp: {scene: haunt/lamp, position: [568, 232], room: [464, 176, 624, 304]}
      Teapot: {scene: haunt/object, texture: haunt/teapot, position: [168, 232]}
      Chair: {scene: haunt/object, texture: haunt/chair, position: [520, 136]}
      Doll: {scene: haunt/object, texture: haunt/doll, position: [376, 56]}
      Cat: {scene: haunt/cat, position: [264, 232]}

      Lair1: {position: [24, 72]}
      Lair2: {scene: haunt/lair, position: [24, 264]}
      Lair3: {scene: haunt/lair, position: [616, 264]}
      Lair4: {scene: haunt/lair, position: [24, 152]}
  Welcome:
    type: Sequence
    steps:
      - say: {text: "A locked door and a dark cellar. She will fret until I fetch the key and light the lamp.", by: Grandma, seconds: 5}
  Locked:
    type: Sequence
    autostart: false
    steps:
      - say: {text: "It is locked! Grandma, find the key!", by: The girl, seconds: 5}
  Dark:
    type: Sequence
    autostart: false
    steps:
      - say: {text: "It is so dark in here. Light the lamp!", by: The girl, seconds: 5}
connections:
  - {signal: House/Girl.locked_out, to: Locked.start, one_shot: true}
  - {signal: House/Girl.fear_changed, to: Dark.start, one_shot: true, when: {by: dark}}
