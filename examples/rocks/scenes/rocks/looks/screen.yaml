type: Node2D
children:
  Sky: {scene: rocks/looks/sky}
  Title: {scene: rocks/looks/title}
  HUD: {scene: rocks/looks/hud, visible: false}
  Start: {type: ActionInput, action: fire}
  Wave: {type: Counter, text: "WAVE {value} OF 3"}
connections:
  - {signal: Start.pressed, to: Title.queue_free}
  - {signal: Start.pressed, to: HUD, set: {visible: true}, one_shot: true}
  - {signal: Wave.changed, to: HUD/Wave.set_text}
  - {signal: Wave.changed, when: {value: {min: 1}}, to: HUD/Announce.start}
