"""Corrections that change play, each with the rules number that brought it. docs/replays.md lists them."""

DISABLED_IS_INERT = 2
"""Before, bullets hit enemies and shields that were disabled."""
