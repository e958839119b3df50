# yaml-language-server: $schema=../../schema.json
format: 1
scene: haunt/night
title: The Lodge
seconds: 50
ghost_factor: 0.7
speed_factor: 0.9
rota: [haunt/ghost, haunt/ghost, haunt/ghost, haunt/ghost, haunt/poltergeist]
children:
  House:
    rows: |
      #GWGGPGGGGGLG##W##P##W##L####
      #ccvcnc,,dd,o#kkh..ff..pplkk#
      #,,,,,,,,,,,,#..............#
      #,,,,,tt,,,,,#.....R........#
      #,,,,,tt,,,,,...............#
      #,,,,,,,,,,,,...............#
      #ox,,,,,,,,,,#.sss.........g#
      #BPBBL::PBBBBB#GLGGL..LGGLGG#
      #l:bb:::::y:al#dd.l.....dd.g#
      #::bb:::::::::#.............#
      #:::::::::::::#.....tt......#
      #:::::O:::::::......tt......#
      #:::::::::::::..............#
      #g::::::::::::#............g#
      #############################
    children:
      Grandma: {position: [328, 72]}
      Girl: {position: [328, 40]}
      Broom: {position: [312, 72]}
      Shaker: {position: [360, 72]}

      Milk: {scene: haunt/objective, title: a glass of milk, position: [72, 40]}
      Piano: {scene: haunt/objective, title: to play the piano, position: [392, 40]}
      Teddy: {scene: haunt/objective, title: her teddy, position: [88, 152]}
      Cake: {scene: haunt/objective, title: a slice of cake, position: [312, 152]}

      Teapot: {scene: haunt/object, texture: haunt/teapot, position: [168, 56]}
      Chair: {scene: haunt/object, texture: haunt/chair, position: [408, 168]}
      Cat: {scene: haunt/cat, position: [264, 40]}

      Lair1: {position: [24, 88]}
      Lair2: {scene: haunt/lair, position: [24, 200]}
      Lair3: {scene: haunt/lair, position: [440, 200]}
  Welcome:
    type: Sequence
    groups: [one_player]
    steps:
      - say: {text: "The broom for my hand, and the salt for my apron.", by: Grandma, seconds: 5}
  WelcomeBoth:
    type: Sequence
    groups: [two_players]
    steps:
      - say: {text: "One of us takes the broom, dear, and one the salt.", by: Grandma, seconds: 5}
  Errands:
    type: Sequence
    autostart: false
    steps:
      - say: {text: "That feels better! What shall I do next?", by: The girl, seconds: 5}
  Possessed: {type: Counter, counts: possessed, goal: 1}
  Lesson:
    type: Sequence
    autostart: false
    steps:
      - say: {text: "The horned one has got inside it! The broom will beat it out.", by: Grandma, seconds: 5}
connections:
  - {signal: Possessed.reached, to: Lesson.start, one_shot: true}
  - {signal: House/Girl.objective_reached, to: Errands.start, one_shot: true}
