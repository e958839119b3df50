"""The options that a player can set."""

from typing import Literal, NamedTuple

from engine import Color

OptionName = Literal[
    "music_volume",
    "effects_volume",
    "fullscreen",
    "shake",
    "reduced_flashes",
    "color_blind",
    "speed",
    "difficulty",
    "resume_held_key",
]


class Option(NamedTuple):
    default: int
    titles: dict[int, str]
    """Each value as it is stored, and as it is shown."""


def _percent(default: int, *values: int) -> Option:
    return Option(default, {value: f"{value}%" for value in values})


_SWITCH = Option(False, {False: "Off", True: "On"})
OPTIONS: dict[str, Option] = {
    "music_volume": _percent(80, *range(0, 101, 10)),
    "effects_volume": _percent(80, *range(0, 101, 10)),
    "fullscreen": _SWITCH,
    "shake": _percent(100, 0, 25, 50, 75, 100),
    "reduced_flashes": _SWITCH,
    "color_blind": _SWITCH,
    "speed": _percent(100, 50, 75, 100),
    "difficulty": Option(1, {0: "0 Unhurt", 1: "1 Regular", 2: "2 Tough foes", 3: "3 Half health"}),
    "resume_held_key": _SWITCH,
}

# Reds become vermilion and greens nearly white, so that the four enemy colours differ in lightness too.
COLOR_BLIND = {
    Color.parse(name): Color.parse(code)
    for name, code in {
        "maroon": "#4f2200",
        "crimson": "#933c00",
        "red": "#dc5a00",
        "salmon": "#ff9c57",
        "forest": "#3f5f70",
        "moss": "#86b3c2",
        "green": "#d3f4fa",
        "mint": "#f5feff",
        "blue": "#2f6bff",
        "magenta": "#f272d8",
    }.items()
}
