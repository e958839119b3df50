# yaml-language-server: $schema=../../schema.json
format: 1
# The strip along the foot of the HUD: each player's face, share of the score and tool.
type: Node2D
position: [0, 344]
children:
  Plate: {type: ColorRect, size: [580, 16], color: "#0b0a14c0"}
  Grandma: {type: Sprite, texture: haunt/grandma, frames: 4, rows: 4, position: [14, 12]}
  Share1: {type: ShareLabel, text: "P1 ", position: [28, 3], color: cyan}
  Hands1: {type: HandsLabel, position: [92, 3], color: gold}
  Grandpa: {type: Sprite, texture: haunt/grandpa, frames: 4, rows: 4, position: [304, 12]}
  Share2: {type: ShareLabel, text: "P2 ", player: 2, position: [318, 3], color: pink}
  Hands2: {type: HandsLabel, player: 2, position: [382, 3], color: gold}
