"""Every correction that changes play, with the rules number that brought it.

A replay carries its scenes and tunables but not the code, so a run with an older `tree.rules` keeps the old
behaviour.
"""

SWAPPING_LAYS_SALT = 2
"""Haunt: swapping the shaker for another tool lays the salt. Before, the shaker was put down full."""

SALT_PASSES_FURNITURE = 2
"""Haunt: a line of salt runs past furniture, to a wall. Before, furniture ended it."""
