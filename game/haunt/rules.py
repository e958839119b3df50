"""Corrections that change play, each with the rules number that brought it. docs/replays.md lists them."""

SWAPPING_LAYS_SALT = 2
"""Swapping the shaker for another tool lays the salt. Before, the shaker was put down full."""

SALT_PASSES_FURNITURE = 2
"""A line of salt runs past furniture, to a wall. Before, furniture ended it."""

WEAPONS_WORK_ALIKE = 3
"""Before, the broom hit disabled ghosts and missed an Area that had an `on_damage` but no Health,
salt ignored a Health, and a ghost that a Harm or a bullet beat earned no points."""
