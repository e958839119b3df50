# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/ember
title: The Dreadnought
children:
  Waves: {remove: true}
  Saucers: {position: [120, 190], delay: 20}
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: WARNING}}
      - say: {text: "Each turret fires by its colour. Chain all four off, and the hatch opens.", seconds: 6}
  Boss:
    scene: invaders/arcade/flagship
    children:
      Name: {text: THE DREADNOUGHT}
      Ship:
        position: [226, 92]
        enemy: invaders/arcade/parts/plate
        socket: invaders/parts/plate_socket
        overhang: 8
        speed_factor: 2.5
        layout: |
          ?T??..??T?
          ????..????
          .?T?..?T?.
        legend:
          T: {enemy: invaders/arcade/parts/turret}
        children:
          Hatch:
            type: Area
            position: [94.5, -22]
            size: [38, 32]
            children:
              Look: {type: Sprite, texture: invaders/parts/hatch}
              Health: {type: Health, shielded: true}
          Work:
            children:
              Turrets: {type: Counter, counts: turrets, goal: 0}
              Open:
                type: Sequence
                loop: true
                steps:
                  - wait_for: ../Turrets.reached
                  - call: {to: group(hud).announce, args: {text: HATCH OPEN}}
                  - set: {node: ../../Hatch, to: {process_mode: disabled}}
                  - tween: {node: ../../Hatch, by: {position: [0, -26]}, to: {opacity: 0}, seconds: 0.3}
                  - wait: 5
                  - tween: {node: ../../Hatch, by: {position: [0, 26]}, to: {opacity: 1}, seconds: 0.3}
                  - set: {node: ../../Hatch, to: {process_mode: inherit}}
                  - call: group(flagship).rebuild
          Core:
            position: [94.5, -23]
            children:
              Hull: {type: AnimatedSprite, texture: invaders/dreadnought, frames: 4, fps: 8, position: [0, -13]}
              Health: {hits: 110, points: 10000}
              Forms:
                children:
                  Calm:
                    steps:
                      - wait: 5
                      - fan: {bullet: bullets/orb, tint: orange, count: 2, spread: 30, speed: 80}
                  Angry:
                    steps:
                      - wait: 3.5
                      - fan: {offset: [-104, 10], angle: -16, bullet: bullets/orb, tint: orange, count: 3, spread: 36, speed: 90}
                      - fan: {offset: [104, 10], angle: 16, bullet: bullets/orb, tint: orange, count: 3, spread: 36, speed: 90}
