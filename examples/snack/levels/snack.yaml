# Midnight Snack, a stealth game with no Python:  invaders play snack --data examples/snack
type: Level
title: Midnight Snack
children:
  Music: {type: Music, music: haunt}
  Camera: {type: Camera}
  House:
    type: TileMap
    position: [0, 38]
    process_mode: disabled    # until the title has gone
    tile_set: haunt/tiles
    darkness: "#0b0a2478"
    rows: |
      BBWBBLBBWB#P##W##P###W##P#GGGWGGGGGWGGGG
      Bbb::::ddB.kk..h..ff...kk.Gccvcnc,,,ccoG
      Bbb::::::B................G,,,,,,,,,,,,G
      B:::O::::B......R.........G,,,,,,,,,,,,G
      B::::::::B................G,,,,,,,,,,,,G
      By::::::gBg..............aG,,tt,,,,,,,,G
      BBBBB:BBBBsss.........pp..Go,tt,,,,,,,xG
      #####.###P####P#..###P####GGGGG,,GGGGGGG
      #g.h....dd..a.g....h..kk...dd.....g..ah#
      #......................................#
      #......................................#
      #g.....a..sss...g..dd...a..g..sss......#
      SSS__SSSCSSSSSSSSSSSSSSSCSBBBBBBBBB::BBB
      Soo______xx___ooo______xxoBkk:::dd::::gB
      S_________x____o_______x__B::::::::::::B
      S_________________________B:::::O::::::B
      S__________________________::::::::::::B
      S_________________________B::::::::::::B
      Sx____ooo______xx______ooxBa::::::::sssB
      SSSSSSSSSSSSSSSSSSSSSSSSSSBBBBBBBBBBBBBB
    children:
      Girl: {scene: snack/girl, position: [88, 56]}
      Bed:
        type: Area
        position: [40, 40]
        size: [40, 36]
        detects: [player]
        visible: false
        process_mode: disabled    # until the cookies are gone
        children:
          Sparkles: {type: Particles, area: [32, 28], count: 2, speed: 16, lifetime: 1, color: gold, emitting: true, z_index: 5}
      WestHall: {scene: snack/guard, position: [120, 160]}
      EastHall:
        scene: snack/guard
        position: [544, 160]
        children:
          Lamp: &to_the_left {position: [-34, 0], rotation: 180}
          Patrol: {steps: &back_first [{include: snack/walk_left}, {include: snack/walk_right}]}
      Lounge: {scene: snack/guard, position: [208, 64]}
      Cellar: {scene: snack/guard, position: [296, 256], children: {Lamp: *to_the_left, Patrol: {steps: *back_first}}}
      KitchenCat: {scene: snack/cat, position: [568, 72]}
      StudyCat: {scene: snack/cat, position: [528, 256], first: Awake}
      Cookie1: {scene: snack/cookie, position: [184, 44]}
      Cookie2: {scene: snack/cookie, position: [392, 44]}
      Cookie3: {scene: snack/cookie, position: [584, 56]}
      Cookie4: {scene: snack/cookie, position: [512, 272]}
      Cookie5: {scene: snack/cookie, position: [296, 216]}
      Cookie6: {scene: snack/cookie, position: [184, 296]}
  HUD: {scene: snack/hud}
  Title: {scene: snack/title}

  Cookies: {type: Counter, counts: cookies, goal: 0, text: "{value} left"}
  Chances: {type: Counter, value: 3, goal: 0}
  Seconds: {type: Counter, value: 120, goal: 0}
  Clock: {type: Timer}
  Tick: {type: Sound, sound: haunt/tick}
  Gasp: {type: Sound, sound: haunt/scare, process_mode: always}
  Chime: {type: Sound, sound: haunt/objective}

  Story:
    type: Sequence
    steps:
      - wait_for: ../Title/Start.pressed
      - free: ../Title
      - set: {node: ../House, to: {process_mode: inherit}}
      - call: ../Clock.start
      - wait_for: ../Cookies.reached
      - call: ../Chime.play
      - set: {node: ../HUD/Goal, to: {text: Now back to bed!, color: gold}}
      - set: {node: ../House/Bed, to: {visible: true, process_mode: inherit}}
      - wait_for: ../House/Bed.entered
      - free: ../Late
      - free: ../Clock
      - set: {node: ../House, to: {process_mode: disabled}}
      - set: {node: ../HUD/Goal, to: {text: 10 points for each second left}}
      - call: ../Bonus.start
      - wait_for: ../Seconds.reached
      - call: {to: ..win, args: {reason: Tucked in and full of cookies.}}
  Bonus:
    type: Sequence
    autostart: false
    loop: true
    steps:
      - wait: 0.03
      - call: {to: ..add_points, args: {points: 10}}
      - call: ../Seconds.subtract
  Late:
    type: Sequence
    steps:
      - wait_for: ../Seconds.reached
      - call: {to: ..lose, args: {reason: The aunts have found your bed empty.}}
  Caught:
    type: Sequence
    groups: [caught]
    autostart: false
    steps:
      - set: {node: ../House/Girl, to: {process_mode: disabled}}
      - call: ../Gasp.play
      - call: {to: ../HUD/Flash.flash, args: {amount: 0.9}}
      - call: {to: ../Camera.shake, args: {pixels: 5}}
      - say: {text: "Back to your room, young lady!", seconds: 1.2}
      - call: ../Chances.subtract
      - set: {node: ../House/Girl, to: {position: [88, 56], process_mode: inherit}}
connections:
  - {signal: Cookies.changed, to: HUD/Cookies.set_text}
  - {signal: Clock.timeout, to: Seconds.subtract}
  - {signal: Seconds.changed, to: HUD/Seconds.set_text}
  - {signal: Seconds.changed, when: {value: {max: 10}}, to: Tick.play}
  - {signal: Seconds.changed, when: {value: 10}, to: HUD/Seconds, set: {color: red}}
  - {signal: Chances.changed, to: HUD/Hearts.set_value}
  - {signal: Chances.reached, to: .lose, args: {reason: Caught three times. No cookies for a week.}}
