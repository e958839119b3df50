"""The options that every game has."""

from engine import Color
from game.shell.manifest import Option


def _percent(name: str, default: int, *values: int) -> Option:
    return Option(name, {value: f"{value}%" for value in values}, default)


OPTIONS = {
    option.name: option
    for option in (
        _percent("music_volume", 80, *range(0, 101, 10)),
        _percent("effects_volume", 80, *range(0, 101, 10)),
        Option("fullscreen"),
        _percent("shake", 100, 0, 25, 50, 75, 100),
        Option("reduced_flashes"),
        Option("color_blind"),
        _percent("speed", 100, 50, 75, 100),
    )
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
