"""`invaders web`: a game as a static site."""
