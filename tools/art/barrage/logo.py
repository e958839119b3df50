"""The title: barbed, leaning letters in hot metal, between the queen's wings."""

import numpy as np

from tools.art.barrage.legend import pixels
from tools.art.barrage.rig import GOLD, ROSE, Pen, bulge, fill, gem, lay, part, points
from tools.art.kit import Mask, Sprite, blank, coords, outline, paint, paste, polygon, rim, shift

# Corners on a grid 14 units tall. Further outlines are holes.
LETTERS = {
    "B": ["-1,0 9,0 11,2 11,5 9,7 11,8 11,12 9,14 0,14 0,2", "4,3 7,3 7,5 6,6 4,6", "4,8 7,8 7,10 6,11 4,11"],
    "A": ["0,14 0,5 5,0 11,0 11,14 7,14 7,11 4,11 4,14", "4,8 4,6 7,3 7,8"],
    "R": ["-1,0 9,0 11,2 11,6 9,8 11,11 11,16 7,13 7,12 5,9 4,9 4,14 0,14 0,2", "4,3 7,3 7,5 6,6 4,6"],
    "G": ["3,0 12,0 10,3 5,3 4,4 4,11 7,11 7,9 5,9 6,6 11,6 11,14 2,14 0,12 0,3"],
    "E": ["-1,0 13,0 10,3 4,3 4,6 10,6 8,8 4,8 4,11 12,11 10,14 0,14 0,2"],
}
TALL = 14
HEAT = ("magenta", "red", "orange", "gold", "yellow", "cream")
GLINT = "...e... ...w... ..ewe.. ewwwwwe ..ewe.. ...w... ...e..."


def logo() -> Sprite:
    image, pen = blank(320, 60), Pen(320, 60)
    for path in (
        "104,40 126,48 136,57",
        "104,36 132,42 147,48",
        "104,32 138,33 154,32",
        "104,28 140,23 157,16",
    ):
        _feather(image, pen, path)
    _feather(image, pen, "104,24 138,14 157,3")
    part(image, pen.stroke("0,53 112,53", 4, 2.2), GOLD)
    paste(image, _word(320, 60, left=32, top=7, scale=(2.82, 2.72), gap=4, depth=4, lean=0.2))
    gem(image, pen, (0, 53), 3, ROSE, 0.5)
    for x, y in ((40, 4), (172, 4), (281, 4)):
        paste(image, pixels(GLINT), x, y)
    return image


def _feather(image: Sprite, pen: Pen, path: str) -> None:
    feather = pen.stroke(path, 19, 1)
    lay(image, feather)
    light = pen.away((104, 32)) / 75 + bulge(feather, 2) * 0.6 - 0.25
    fill(image, feather, light, ("navy", "ocean", "blue", "cyan", "white"), 0.3)


def logo_small() -> Sprite:
    return _word(98, 20, left=2, top=1, scale=(1, 1), gap=2.4, depth=2, lean=0)


def logo_for_card() -> Sprite:
    return _word(160, 34, left=6, top=2, scale=(1.6, 1.6), gap=3, depth=3, lean=0.2)


def _word(
    width: int,
    height: int,
    left: int,
    top: int,
    scale: tuple[float, float],
    gap: float,
    depth: int,
    lean: float,
) -> Sprite:
    image = blank(width, height)
    big = scale[0] > 1
    face: Mask = np.zeros((height, width), np.bool_)
    for index, letter in enumerate("BARRAGE"):
        start = left + index * round(11 * scale[0] + gap)
        for path in LETTERS[letter]:
            corners = [(x * scale[0], y * scale[1]) for x, y in points(path)]
            face ^= polygon(
                width, height, [(start + x + (TALL * scale[1] - y) * lean, top + y) for x, y in corners]
            )
    for step in range(depth, 0, -1):
        paint(image, shift(face, 0, step), "plum" if step > depth / 2 else "maroon")
    down = (coords(width, height)[1] - top) / (TALL * scale[1])
    fill(image, face, 1.05 - down, HEAT, 0.6 if big else 0)
    if big:
        paint(image, rim(face, 2, 0) | rim(face, 0, 1), "crimson")
        paint(image, rim(face, -1, 0), "cream")
    paint(image, rim(face, 0, -1) & (big | (down < 0.1)), "white")
    return outline(outline(image)) if big else outline(image)
