"""Corrections that change play, each with the rules number that brought it. docs/replays.md lists them."""

DISABLED_IS_INERT = 2
"""Before, bullets hit enemies and shields that were disabled."""

ENEMIES_ARE_FOLLOWED = 2
"""Before, a formation noticed that an enemy had moved only at the next kill, and never that one was freed."""

SHOTS_USE_THE_TARGET_TEST = 3
"""Before, shots passed through an Area that had an `on_damage` but no Health."""

DISABLED_ENEMIES_HOLD_FIRE = 3
"""Before, a formation also fired from enemies that were disabled."""

LONE_ENEMIES_FALL = 3
"""Before, an Enemy that no Formation had made stopped every shot, and never fell."""
