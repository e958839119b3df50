"""The grounds of the arcade. All wrap from top to bottom, and stay dim so that bullets stand out."""

import numpy as np

from tools.art.barrage.legend import pixels
from tools.art.barrage.rig import bulge, fill
from tools.art.barrage.skies import SIZE, _away, _noise, _slope, wrap
from tools.art.kit import Sprite, blank, coords, distance, dither, grow, paint, scatter

CORALS = (
    "P..P..P P..P.P. .P.PP.. ..PP... ...P...",
    ".M.M. MM.MM .MMM. ..M..",
    ".VVV. ViiiV VikiV .VVV.",
)
# The centre, radius and teeth of each cog.
COGS = ((18, 50, 52, 14), (62, 122, 30, 9), (344, 190, 58, 16), (300, 268, 28, 8), (8, 270, 36, 10))


def reef() -> Sprite:
    x, _ = coords(SIZE, SIZE)
    image = dither(0.5 + _noise(80, 60, 70) * 1.1, ["black", "night", "navy"], 0.5)
    ripples = abs(_noise(30, 22, 71, 2))
    paint(image, (ripples < 0.012) & (_noise(70, 70, 72, 2) > -0.04), "forest")
    shelf = abs(x - SIZE / 2) - 112 + _noise(44, 40, 73) * 150
    for height, ramp in ((0, ("black", "night", "navy")), (26, ("night", "navy", "forest"))):
        ledge = shelf > height
        paint(image, np.roll(ledge, 5, 0), "black")
        fill(image, ledge, 0.6 + _slope(shelf) * 0.22, ramp, 0.6)
        paint(image, ledge & ~np.roll(ledge, 1, 0), "teal" if height else "forest")
    for left, top, pick in scatter(520, 74):
        if shelf[int(top * SIZE), int(left * SIZE)] > 8:
            wrap(image, pixels(CORALS[int(pick * len(CORALS))]), int(left * SIZE) - 3, int(top * SIZE) - 3)
    return image


def foundry() -> Sprite:
    x, y = coords(SIZE, SIZE)
    image = dither(0.42 + _noise(60, 60, 80) * 1.0, ["black", "night", "umber"], 0.6)
    across = (x + y // 40 % 3 * 20) % 60
    paint(image, (across < 1) | (y % 40 < 1), "black")
    paint(image, (abs(across - 4.5) < 1) & (abs(y % 40 - 20) // 1 == 15), "brown")
    for middle in (84, 276):
        gap = abs(x - middle)
        paint(image, gap < 12, "umber")
        paint(image, gap < 10, "black")
        fill(
            image,
            gap < 8,
            0.62 + _noise(7, 22, 81, 3) * 1.4 - gap / 16,
            ("black", "night", "navy", "indigo"),
        )
        paint(image, (gap < 13) & (y % 90 < 8), "black")
        paint(image, (gap < 13) & (abs(y % 90 - 4) < 3), "navy")
    for left, top, radius, teeth in COGS:
        away = _away(left, top)
        angle = np.arctan2((y - top + SIZE / 2) % SIZE - SIZE / 2, x - left)
        cog = away < radius - 6 * (np.sin(angle * teeth) > 0)
        cog &= ~((abs(away - radius * 0.48) < radius * 0.2) & (np.sin(angle * 5) > -0.4)) & (away > 4)
        paint(image, np.roll(cog, 5, 0) | grow(cog), "black")
        fill(image, cog, bulge(cog, 2), ("black", "night", "umber", "umber", "brown"))
    return image


def void() -> Sprite:
    gas = _noise(90, 80, 90, 5)
    image = dither(0.3 + gas * 1.5, ["black", "black", "night", "navy", "plum"], 0.9)
    for x, y, pick in scatter(260, 91):
        paint(image, (int(y * SIZE), int(x * SIZE)), "slate" if pick > 0.7 else "indigo")
    for left, top, radius in ((44, 90, 30), (318, 250, 19), (286, 40, 7), (80, 300, 9)):
        moon = _away(left, top) < radius
        light = 1 - _away(left - radius * 0.5, top - radius * 0.5) / radius * 0.7 + _noise(7, 7, 92, 2) * 0.5
        paint(image, grow(moon), "black")
        fill(image, moon, light, ("black", "night", "navy", "indigo"), 0.7)
    return image


def motes() -> Sprite:
    """Faint streaks that slide over a ground, for a sense of speed."""
    image = blank(SIZE, SIZE)
    for x, y, pick in scatter(46, 95):
        top = int(y * (SIZE - 16))
        paint(image, np.s_[top : top + 4 + int(pick * 12), int(x * SIZE)], "slate", 70)
    return image


def dawn() -> Sprite:
    """Light from a sun just above the canvas, to add to any ground."""
    glow = 1 - distance(640, SIZE, (320, -60)) / 440
    return dither(glow, [None, "night", "plum", "maroon", "crimson", "rust", "orange"])
