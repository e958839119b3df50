"""Corrections that change play, each with the rules number that brought it. docs/replays.md lists them."""

DISABLED_IS_INERT = 2
"""Before, bullets hit enemies and shields that were disabled."""

ENEMIES_ARE_FOLLOWED = 2
"""Before, a formation noticed that an enemy had moved only at the next kill, and never that one was freed."""
