"""Bodies, and the walls that stop them."""
