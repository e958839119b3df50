format: 1

my_game:
  gravity: 760    # pixels a second, gained each second
  lift: 230       # pixels a second upward, after a flap
