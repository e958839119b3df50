format: 1
# Two pillars with a gem between them. Any Area that is not in the group `gems` ends the flight.
type: Node2D
children:
  Slide: {type: Tweener, move_by: [-800, 0], seconds: 5, ease: linear}
  Gap:
    type: Node2D
    groups: [gaps]    # the bot aims at these
    children:
      Top: {scene: my_game/pillar, position: [0, -184], scale: [1, -1]}
      Bottom: {scene: my_game/pillar, position: [0, 184]}
      Gem: {scene: my_game/gem}
connections:
  - {signal: Slide.finished, to: .queue_free}
