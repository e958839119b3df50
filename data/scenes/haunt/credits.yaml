# yaml-language-server: $schema=../../schema.json
format: 1
scene: haunt/ending
children:
  Credits:
    scene: ui/credits
    children:
      Roll:
        children:
          Title: {text: Seven nights}
          Cast:
            children:
              Wraith: {type: AnimatedSprite, texture: haunt/wraith, frames: 4, fps: 5, position: [0, 23], scale: [2, 2]}
              WraithName: {type: Label, text: The wraith, position: [0, 50], align: center, color: silver}
              Knight: {type: AnimatedSprite, texture: haunt/knight, frames: 4, fps: 5, position: [0, 108], scale: [2, 2]}
              KnightName: {type: Label, text: The knight, position: [0, 136], align: center, color: silver}
              Lady: {type: AnimatedSprite, texture: haunt/lady, frames: 4, fps: 5, position: [0, 203]}
              LadyName: {type: Label, text: The Grey Lady, position: [0, 240], align: center, color: silver}
              Girl: {type: AnimatedSprite, texture: haunt/girl, frames: 4, fps: 5, position: [0, 298], scale: [2, 2], rows: 4}
              GirlName: {type: Label, text: The girl, position: [0, 326], align: center, color: silver}
              Grandma: {type: AnimatedSprite, texture: haunt/grandma, frames: 4, fps: 5, position: [0, 384], scale: [2, 2], rows: 4}
              GrandmaName: {type: Label, text: and Grandma, position: [0, 412], align: center, color: silver}
