"""The names of actions: whose they are, and how hard they are held."""

import re
from typing import Annotated

from engine.core.properties import Range

INTERRUPT = "interrupt"
"""The action that is tapped when the window loses focus or a gamepad is unplugged."""
MAX_PLAYERS = 2
PlayerNumber = Annotated[int, Range(1, MAX_PLAYERS)]
"""The type of a property that is 1 or 2."""
FULL = 8
"""Strengths are whole eighths, so that a replay is exact and seldom changes."""
_PARTLY_HELD = re.compile(rf"(\w+):([1-7])/{FULL}")


def player_action(action: str, player: int) -> str:
    """A player's own name for an action: `fire` for the first, and `fire_2` for the second."""
    return action if player == 1 else f"{action}_{player}"


def with_strength(action: str, strength: float) -> str:
    """An action that is held only partly, as by a stick. It is rounded to eighths, from 1/8 to 1."""
    eighths = max(1, round(strength * FULL))
    return action if eighths >= FULL else f"{action}:{eighths}/{FULL}"


def split_strength(action: str) -> tuple[str, float]:
    """The name and the strength of what `with_strength` gave."""
    found = _PARTLY_HELD.fullmatch(action)
    return (found[1], int(found[2]) / FULL) if found else (action, 1.0)
