"""Corrections that change play, each with the rules number that brought it. docs/replays.md lists them."""

COMBAT_USES_THE_TARGET_TEST = 3
"""Before, shots hit a disabled boss or ship, and missed an Area that had an `on_damage` but no Health."""

ULTIMATE_MEETS_ARMOUR = 3
"""Before, the ultimate ignored a Health on a grunt or a boss."""
