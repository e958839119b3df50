# yaml-language-server: $schema=../../schema.json
format: 1
type: HauntHUD
process_mode: always
children:
  Impacts: {type: Particles, texture: fx/impact, frames: 4, count: 1, speed: 0, position: [0, -8], lifetime: 0.22, color: cream, z_index: 8}
  Points: {type: FloatingText, merge_within: 48, z_index: 10}
  Prompt: {type: Label, align: center, color: yellow, z_index: 10}
  Overlay:
    type: CanvasLayer
    children:
      Fright: {type: Fade, color: purple, position: [0, 40], size: [640, 320], edge: 16}
      Dawn: {type: Fade, color: "#ffc23d40", seconds: 1.1}
      Board: {type: Sprite, texture: haunt/hud, centered: false}
      Portrait: {type: Sprite, texture: haunt/portrait, frames: 5, position: [26, 20]}
      FearCaption: {type: Label, text: HER COURAGE, position: [48, 6], color: peach}
      FearNumber: {type: Label, position: [168, 6], align: right, color: cream}
      Fear: {type: Bar, position: [48, 20], size: [120, 12]}
      Clock: {type: Sprite, texture: haunt/icon_clock, position: [186, 26]}
      TimeCaption: {type: Label, text: UNTIL DAWN, position: [196, 6], color: peach}
      TimeNumber: {type: Label, position: [316, 6], align: right, color: cream}
      Time: {type: Bar, position: [196, 20], size: [120, 12]}
      Wish: {type: Label, position: [334, 6], color: pink}
      Hands: {type: Label, position: [334, 20], color: gold}
      ScoreCaption: {type: Label, text: SCORE, position: [554, 6], color: peach}
      Score: {type: Label, position: [628, 6], align: right}
      HighScoreCaption: {type: Label, text: BEST, position: [554, 20], color: peach}
      HighScore: {type: Label, position: [628, 20], align: right, color: gold}
