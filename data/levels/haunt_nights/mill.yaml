# yaml-language-server: $schema=../../schema.json
format: 1
scene: haunt/night
title: The Mill
seconds: 70
ghost_factor: 1.15
speed_factor: 1
rota: [haunt/ghost, haunt/ghost, haunt/wraith, haunt/poltergeist, haunt/ghost, haunt/wraith]
children:
  Music: {music: haunt_mill}
  House:
    legend:
      ".": {texture: haunt/mill_floor, frames: 4}
      ",": {texture: haunt/mill_floor2, frames: 4}
      "#": {kind: wall, texture: haunt/mill_wall, frames: 4, top: haunt/mill_top, rim: haunt/mill_rim}
      W: {kind: on_wall, texture: haunt/mill_window, light: 52, light_color: blue}
      P: {kind: on_wall, texture: haunt/mill_pulley}
      "~": {kind: standing, texture: haunt/mill_water, frames: 4, fps: 6}
      a: {kind: standing, texture: haunt/mill_sack}
      e: {kind: standing, texture: haunt/mill_bin, width: 2}
      g: {kind: standing, texture: haunt/mill_gears, width: 2, frames: 4, fps: 8, light: 50}
      k: {kind: standing, texture: haunt/mill_loaves, width: 2}
      m: {kind: standing, texture: haunt/mill_millstone, width: 3, height: 2, frames: 4, fps: 8, light: 70, light_color: cream}
      s: {kind: standing, texture: haunt/mill_sacks, width: 2}
      w: {kind: standing, texture: haunt/mill_wheel, width: 3, frames: 4, fps: 8, light: 60, light_color: cyan}
    rows: |
      ##L##W##P##P####W##L##W########W##W#####
      #ssss..aee.ss.#lbb...l.y..#a.l.ee.ss.ss#
      #...............bb........#............#
      #.....mmm.................#............#
      #.....mmm.....#...........#............#
      #ss..........a#..........a#ss.........a#
      ##P##L,,P##L##L##L#,,#####L##L##,,######
      #ss,,,,,,,,a,gggg,,,,,,,gggg,,,,,,,,,ss#
      #,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,#
      #,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,#
      #,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,#
      ##L###,,P##P###L####..##L#####P##,,#P###
      #kkkkv,,,vkka#agggg.....ee.a#ss,,,,,,gg#
      #,,,,,,,,,,,,#..............#,,,,,,,,,,#
      #,,,,,,,,,,,,#.mmm......mmm.#,,,,,,,,,,#
      #,,,,,,,,,,,,..mmm......mmm.,,,,,,,,,,,#
      #,,,,,,,,,,,,...............,,,,,,,,,,,#
      #,,,,,,,,,,,,#..............#,,,,,,,,,,#
      #ss,,,,,,,,,,#~www~~~~~~www~#~~~~www~~~#
      ########################################
    children:
      Grandma: {position: [328, 264]}
      Girl: {position: [328, 232]}
      Broom: {position: [312, 264]}
      Shaker: {position: [360, 264]}

      Sacks: {scene: haunt/objective, title: to climb the sacks, position: [88, 40]}
      Teddy: {scene: haunt/objective, title: her teddy, position: [312, 40]}
      Grain: {scene: haunt/objective, title: to scoop the grain, position: [488, 40]}
      Bun: {scene: haunt/objective, title: a hot bun, position: [72, 216]}
      Stones: {scene: haunt/objective, title: to see the stones turn, position: [392, 216]}
      Wheel: {scene: haunt/objective, title: to see the wheel, position: [520, 216]}

      BrassDoor: {scene: haunt/door, position: [528, 104]}
      BrassKey: {scene: haunt/key, position: [152, 264]}
      CellarLamp: {scene: haunt/lamp, position: [568, 232], room: [464, 176, 624, 304]}
      Teapot: {scene: haunt/object, texture: haunt/teapot, position: [168, 232]}
      Chair: {scene: haunt/object, texture: haunt/chair, position: [520, 136]}
      Doll: {scene: haunt/object, texture: haunt/doll, position: [376, 56]}
      Cat: {scene: haunt/cat, position: [296, 216]}
      EastBelt: {scene: haunt/nights/belt, position: [208, 152]}
      WestBelt: {scene: haunt/nights/belt, position: [432, 152], velocity: [-40, 0], children: {Look: {scale: [-1, 1]}}}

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
  Tip:
    type: Sequence
    steps:
      - wait: 12
      - say: {text: "The sack belts still run. They carry me, and ghosts too.", by: Grandma, seconds: 5}
connections:
  - {signal: House/Girl.locked_out, to: Locked.start, one_shot: true}
  - {signal: House/Girl.fear_changed, to: Dark.start, one_shot: true, when: {by: dark}}
