format: 1
scene: my_game/gate
children:
  Gap:
    children:
      Top: {position: [0, -170]}
      Bottom: {position: [0, 170]}
