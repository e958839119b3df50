# yaml-language-server: $schema=../../schema.json
format: 1
# Shows the score and the high score, in a level of any game.
type: ScoreBoard
process_mode: always
children:
  ScoreBox: {scene: ui/box, children: {Caption: {text: SCORE}}}
  Score: {type: Label, position: [7, 14], size: 2}
  HighScoreBox: {scene: ui/box, position: [0, 50], children: {Caption: {text: HIGH SCORE}}}
  HighScore: {type: Label, position: [7, 64], size: 2, color: gold}
  Status: {type: Label, position: [56, 98], align: center, color: pink}
  Sparkles:
    type: Particles
    position: [56, 88]
    area: [104, 10]
    count: 2
    speed: 50
    spread: 40
    lifetime: 0.9
    interval: 0.08
    color: pink
  Confetti:
    type: Particles
    position: [56, 76]
    area: [80, 10]
    count: 60
    speed: 170
    gravity: [0, 150]
    lifetime: 1.6
    color: gold
