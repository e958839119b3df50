format: 1
scene: my_game/gate
children:
  Gap:
    position: [0, -24]
    children:
      Sway: {type: Tweener, move_by: [0, 48], seconds: 1.3, back_and_forth: true}
