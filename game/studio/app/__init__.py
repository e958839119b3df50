"""`invaders app`: a folder that plays with no Python installed."""
