"""Bevelled block letters, for the titles of the examples."""

from collections.abc import Sequence

import numpy as np

from tools.art.invaders.logo import LETTERS, TALL
from tools.art.kit import Sprite, blank, coords, dither, outline, paint, polygon, rim, shift

OUTLINES = {
    **LETTERS,
    "B": ["0,0 10,0 12,2 12,5 10.5,6.5 12,8 12,11 10,13 0,13", "4,3 8,3 8,5 4,5", "4,8 8,8 8,10 4,10"],
    "K": ["0,0 4,0 4,5 8,0 12,0 12,1 8,6.5 12,12 12,13 8,13 4,8 4,13 0,13"],
    "L": ["0,0 4,0 4,10 11,10 11,13 0,13"],
    "O": ["2,0 10,0 12,2 12,11 10,13 2,13 0,11 0,2", "4,3 8,3 8,10 4,10"],
    "P": ["0,0 10,0 12,2 12,7 10,9 4,9 4,13 0,13", "4,3 8,3 8,6 4,6"],
    "T": ["0,0 12,0 12,3 8,3 8,13 4,13 4,3 0,3"],
    "U": ["0,0 4,0 4,10 8,10 8,0 12,0 12,11 10,13 2,13 0,11"],
}


def word(text: str, ramps: Sequence[Sequence[str]], scale: int, lifts: Sequence[int] = (0,)) -> Sprite:
    """Each ramp has five colours, from a letter's side wall to its highlight. `lifts` raise the letters."""
    width = len(text) * 13 * scale + 6
    height = (TALL + 2) * scale + max(lifts) + 4
    image = blank(width, height)
    _, y = coords(width, height)
    for index, letter in enumerate(text):
        wall, dark, middle, bright, shine = ramps[index % len(ramps)]
        left = 3 + index * 13 * scale
        top = 2 + max(lifts) - lifts[index % len(lifts)]
        face = np.zeros((height, width), np.bool_)
        for path in OUTLINES[letter]:
            corners = [corner.split(",") for corner in path.split()]
            face ^= polygon(
                width, height, [(left + float(a) * scale, top + float(b) * scale) for a, b in corners]
            )
        for step in range(1, 2 * scale):
            paint(image, shift(face, step // 3, step), wall)
        image[face] = dither(1 - (y - top) / (TALL * scale), [middle, middle, bright], 0.6)[face]
        if scale > 1:
            paint(image, rim(face, 2, 0) | rim(face, 0, 2), dark)
            paint(image, rim(face, -1, 0), shine)
        paint(image, rim(face, 0, -1), shine)
    return outline(image)
