"""The mouse as one more held action, so that bots, scripts and replays carry it as they do keys."""

import math
import re

from engine import Vec2

NO_MOUSE = "the game {} does not use the mouse; add `mouse=True` to its declaration"
_PLACE = re.compile(r"@(-?[0-9]{1,15}),(-?[0-9]{1,15})")


def mouse_at(point: tuple[float, float]) -> str:
    """An action that puts the mouse over a place in the world, where it stays until another moves it."""
    return f"@{math.floor(point[0])},{math.floor(point[1])}"


def split_mouse(actions: tuple[str, ...]) -> tuple[tuple[str, ...], Vec2 | None]:
    """Separate the ordinary actions from the last mouse position among them."""
    plain = []
    place = None
    for action in actions:
        if action.startswith("@") and (found := _PLACE.fullmatch(action)):
            place = Vec2(int(found[1]), int(found[2]))
        else:
            plain.append(action)
    return tuple(plain), place
