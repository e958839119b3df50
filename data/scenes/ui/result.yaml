# yaml-language-server: $schema=../../schema.json
format: 1
type: ResultPage
closable: false
children:
  Shade: {type: ColorRect, size: [640, 360], color: "#0b0a1490"}
  Panel: {type: Panel, position: [190, 66], size: [260, 228]}
  Title: {type: Label, position: [320, 78], align: center, size: 2, color: cream}
  Reason: {type: Label, position: [320, 104], align: center, color: silver, wrap: 240}
  ScoreBox: {scene: ui/box, position: [204, 132], children: {Caption: {text: LAST SCORE}}}
  Score: {type: Label, position: [211, 146], size: 2}
  HighScoreBox: {scene: ui/box, position: [324, 132], children: {Caption: {text: HIGH SCORE}}}
  HighScore: {type: Label, position: [331, 146], size: 2, color: gold}
  NewHighScore:
    type: Node2D
    position: [320, 180]
    visible: false
    children:
      Sparkles: &sparkles {type: Particles, position: [-92, 6], area: [28, 8], count: 1, speed: 22, lifetime: 0.8, color: gold, emitting: true}
      MoreSparkles: {<<: *sparkles, position: [92, 6]}
      Text: {type: Label, text: You have a new highscore, align: center, color: yellow}
  Note: {type: Label, position: [320, 192], align: center, color: gray}
  Share1: {type: ShareLabel, text: "P1 ", position: [310, 42], align: right, size: 2, color: cyan}
  Share2: {type: ShareLabel, text: "P2 ", player: 2, position: [330, 42], size: 2, color: pink}
  Tally: {type: TallyCard, position: [30, 66]}
  Grade: {type: GradeCard, position: [454, 66]}
  Menu:
    type: Menu
    position: [320, 220]
    button_size: [180, 20]
    children:
      Next: {type: NextLevelButton, text: Next, visible: false}
      Continue: {type: ContinueButton, text: Continue from}
      Copy: {type: CopyResultButton, text: Copy the result}
      Restart: {type: Button, text: Restart}
      Leave: {type: Button, text: Go back to main menu}
      Replay: {type: Button, text: Watch the replay}
connections:
  - {signal: Menu/Restart.pressed, to: .restart}
  - {signal: Menu/Replay.pressed, to: .watch_replay}
