# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/tangle
title: The Twin Serpent
children:
  Waves: {remove: true}
  Saucers: {position: [120, 190], delay: 20}
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: WARNING}}
      - say: {text: "It has no weak spot. Strip its scales to the bone, and it sheds.", seconds: 6}
  Boss:
    scene: invaders/arcade/flagship
    children:
      Name: {text: THE TWIN SERPENT}
      Ship:
        position: [226, 76]
        enemy: invaders/arcade/parts/scale
        socket: invaders/parts/vertebra
        spacing: [20, 16]
        rows: 3
        columns: 10
        overhang: 40
        ripple: 22
        ripple_seconds: 3
        speed_factor: 4
        children:
          LeftHead:
            type: AnimatedSprite
            texture: invaders/serpent
            frames: 4
            fps: 5
            position: [-28, 18]
            z_index: 1
            children:
              Sway: {type: Oscillate, by: [0, 22], seconds: 3}
              Venom:
                type: Attack
                position: [0, 22]
                into: shots
                sound: invaders_arcade/split
                steps:
                  - wait: {min: 2.5, max: 4}
                  - fan: {bullet: bullets/petal, tint: magenta, count: 3, spread: 36, speed: 90, aim: true}
          RightHead:
            type: AnimatedSprite
            texture: invaders/serpent
            frames: 4
            fps: 5
            position: [208, 18]
            z_index: 1
            children:
              Sway: {type: Oscillate, by: [0, 22], seconds: 3}
              Venom:
                type: Attack
                position: [0, 22]
                into: shots
                sound: invaders_arcade/split
                steps:
                  - wait: {min: 2.5, max: 4}
                  - fan: {bullet: bullets/petal, tint: magenta, count: 3, spread: 36, speed: 90, aim: true}
          Work:
            children:
              Shed:
                type: Sequence
                loop: true
                steps:
                  - wait_for: group(flagship).cleared
                  - call: {to: group(hud).announce, args: {text: IT SHEDS}}
                  - wait: 1
                  - call: group(flagship).rebuild
          Core:
            position: [90, 16]
            process_mode: disabled  # so that shots pass through it
            children:
              Health: {hits: 105, points: 10000, flash: white}
              Forms:
                process_mode: pausable
                children:
                  Calm:
                    steps:
                      - wait: 6
                      - fan: {bullet: bullets/orb, tint: mint, count: 2, spread: 50, speed: 70}
                  Angry:
                    steps:
                      - wait: 3
                      - repeat: {times: 4, do: [{fan: {bullet: bullets/orb, tint: mint, count: 2, spread: 70, speed: 80, turn: 14}}, {wait: 0.25}]}
