# yaml-language-server: $schema=../../../schema.json
format: 1
scene: barrage/arcade/ending
children:
  Ship: {position: [392, 146], children: {Climb: {remove: true}}}
  Credits:
    scene: ui/credits
    children:
      Roll:
        children:
          Title: {text: Barrage Arcade}
          Cast:
            children:
              Puffer: {type: AnimatedSprite, texture: barrage/puffer, frames: 4, fps: 5, position: [0, 17]}
              PufferName: {type: Label, text: A puffer, position: [0, 38], align: center, color: silver}
              Medusa: {type: AnimatedSprite, texture: barrage/medusa, frames: 4, fps: 5, position: [0, 112]}
              MedusaName: {type: Label, text: The Lantern Medusa, position: [0, 156], align: center, color: silver}
              Crab: {type: AnimatedSprite, texture: barrage/crab, frames: 4, fps: 5, position: [0, 226]}
              CrabName: {type: Label, text: The Furnace Crab, position: [0, 266], align: center, color: silver}
              Eclipse: {type: AnimatedSprite, texture: barrage/eclipse, frames: 4, fps: 5, position: [0, 342]}
              EclipseName: {type: Label, text: The Black Sun, position: [0, 388], align: center, color: silver}
              Ship: {type: AnimatedSprite, texture: barrage/ship, frames: 4, fps: 5, position: [0, 434], rows: 3, row: 1}
              ShipName: {type: Label, text: and you, position: [0, 450], align: center, color: silver}
