"""Medals, and the seal that a grade is stamped in."""

import numpy as np

from tools.art.kit import Sprite, blank, coords, distance, grid, outline, paint, paste, polygon, rim
from tools.art.medals.emblems import EMBLEMS

WIDTH = 24
HEIGHT = 28
CENTER = (11.5, 16.5)
# The ribbon, the face, and the bright colour.
INVADERS = ("blue", "ocean", "cyan")
BARRAGE = ("magenta", "plum", "pink")
HAUNT = ("moss", "maroon", "gold")
# Light, middle and shade.
BRONZE = ("peach", "tan", "brown")
SILVER = ("white", "silver", "gray")
GOLD = ("cream", "gold", "rust")
MEDALS = (
    (INVADERS, BRONZE, "invader chain"),
    (INVADERS, SILVER, "target shield saucer flame"),
    (INVADERS, GOLD, "crown loop star"),
    (BARRAGE, BRONZE, "skull burst"),
    (BARRAGE, SILVER, "bolt gem eye ship"),
    (BARRAGE, GOLD, "sun half_heart"),
    (HAUNT, BRONZE, "candle cat"),
    (HAUNT, SILVER, "broom shaker teacup key"),
    (HAUNT, GOLD, "moon house"),
)


def medal(emblem: str, colors: tuple[str, str, str], metal: tuple[str, str, str]) -> Sprite:
    ribbon, face, bright = colors
    light, middle, shade = metal
    sprite = blank(WIDTH, HEIGHT)
    paint(sprite, polygon(WIDTH, HEIGHT, [(3, 1), (20, 1), (15, 10), (8, 10)]), ribbon)
    paint(sprite, np.s_[1:8, 10:13], bright)
    radius = distance(WIDTH, HEIGHT, CENTER)
    disc = radius < 10.4
    paint(sprite, disc, middle)
    paint(sprite, rim(disc, 1, 1), shade)
    paint(sprite, rim(disc, -1, -1), light)
    paint(sprite, radius < 7.9, face)
    paste(sprite, grid(emblem.replace(" ", "\n"), {"#": "white", "o": bright}), 7, 12)
    return outline(sprite)


def seal() -> Sprite:
    """White, to be tinted."""
    size = 88
    x, y = coords(size, size)
    radius = distance(size, size)
    angle = np.arctan2(y - size / 2, x - size / 2)
    sprite = blank(size, size)
    paint(sprite, (radius > 36) & (radius < 41 + 1.6 * np.cos(angle * 24)), "white")
    paint(sprite, (radius > 32) & (radius < 33.3), "white")
    return sprite


def sprites() -> dict[str, Sprite]:
    medals = {
        name: medal(EMBLEMS[name], colors, metal) for colors, metal, names in MEDALS for name in names.split()
    }
    return {**medals, "seal": seal()}
