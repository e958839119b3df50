# yaml-language-server: $schema=../../../schema.json
format: 1
scene: invaders/arcade/ending
children:
  Ship: {position: [340, 90], children: {Glide: {remove: true}}}
  Credits:
    scene: ui/credits
    children:
      Roll:
        children:
          Title: {text: Invaders Arcade}
          Cast:
            children:
              Prism: {type: AnimatedSprite, texture: invaders/prism, frames: 4, fps: 5, position: [0, 30]}
              PrismName: {type: Label, text: The Prism, position: [0, 64], align: center, color: silver}
              Dreadnought: {type: AnimatedSprite, texture: invaders/dreadnought, frames: 4, fps: 5, position: [0, 128]}
              DreadnoughtName: {type: Label, text: The Dreadnought, position: [0, 162], align: center, color: silver}
              Serpent: {type: AnimatedSprite, texture: invaders/serpent, frames: 4, fps: 5, position: [0, 230]}
              SerpentName: {type: Label, text: The Twin Serpent, position: [0, 268], align: center, color: silver}
              Queen: {type: AnimatedSprite, texture: invaders/queen, frames: 4, fps: 5, position: [0, 334]}
              QueenName: {type: Label, text: The Hive Queen, position: [0, 370], align: center, color: silver}
              Ship: {type: AnimatedSprite, texture: invaders/player, frames: 4, fps: 5, position: [0, 413]}
              ShipName: {type: Label, text: and you, position: [0, 426], align: center, color: silver}
