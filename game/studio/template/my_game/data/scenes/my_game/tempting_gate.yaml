format: 1
# More gems, off the safe way.
scene: my_game/gate
children:
  Before: {scene: my_game/gem, position: [-85, -55]}
  After: {scene: my_game/gem, position: [75, 45]}
