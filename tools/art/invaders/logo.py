"""The title: slanted, bevelled block letters in the four enemy colours."""

import numpy as np

from tools.art.invaders import enemies
from tools.art.kit import (
    Mask,
    Sprite,
    blank,
    coords,
    dither,
    grid,
    outline,
    paint,
    paste,
    polygon,
    rim,
    shift,
)

# Outlines as "x,y" corners, 13 units tall. A second outline is a hole.
LETTERS = {
    "I": ["0,0 8,0 8,3 6,3 6,10 8,10 8,13 0,13 0,10 2,10 2,3 0,3"],
    "N": ["0,0 4,0 8,6 8,0 12,0 12,13 8,13 4,7 4,13 0,13"],
    "V": ["0,0 4,0 4,7 6,9 8,7 8,0 12,0 12,8 7,13 5,13 0,8"],
    "A": ["0,13 0,4 4,0 10,0 12,2 12,13 8,13 8,10 4,10 4,13", "4,7 4,5 6,3 8,3 8,7"],
    "D": ["0,0 9,0 12,3 12,10 9,13 0,13", "4,3 7,3 8,4 8,9 7,10 4,10"],
    "E": ["0,2 2,0 11,0 11,3 4,3 4,5 9,5 9,8 4,8 4,10 11,10 11,13 0,13"],
    "R": ["0,0 10,0 12,2 12,6 10,8 12,10 12,13 8,13 8,11 6,9 4,9 4,13 0,13", "4,3 8,3 8,6 4,6"],
    "S": ["2,0 11,0 11,3 4,3 4,5 9,5 11,7 11,11 9,13 0,13 0,10 7,10 7,8 2,8 0,6 0,2"],
}
TALL = 13
# From the letter's side wall to its highlight.
RAMPS = [
    ("indigo", "ocean", "blue", "cyan", "white"),
    ("maroon", "crimson", "red", "salmon", "cream"),
    ("forest", "moss", "green", "mint", "white"),
    ("rust", "orange", "gold", "yellow", "cream"),
]
GLINT = "...s... ...w... ..sws.. swwwwws ..sws.. ...w... ...s..."


def logo() -> Sprite:
    image = blank(340, 64)
    # Each invader peers over a letter of another colour, or it would melt into it.
    for creature, x in ((enemies.yellow, 17), (enemies.blue, 147), (enemies.green, 225), (enemies.red, 306)):
        paste(image, creature()[0], x, 1)
    paste(image, _word(340, 64, left=5, top=16, scale=3, gap=7, depth=6, slant=5))
    for x, y in ((42, 13), (177, 13), (258, 13)):
        paste(image, grid(GLINT, {"w": "white", "s": "cream"}), x, y)
    return image


def logo_small() -> Sprite:
    return _word(106, 17, left=1, top=1, scale=1, gap=2, depth=2, slant=0)


def _word(
    width: int, height: int, left: int, top: int, scale: int, gap: int, depth: int, slant: int
) -> Sprite:
    """`slant` is the number of rows for each pixel of lean, or 0 for upright letters."""
    image = blank(width, height)
    _, y = coords(width, height)
    down = (y - top) / (TALL * scale)
    # Chrome: bright sky above, a dark horizon, and reflected light below it.
    light = np.where(down < 0.54, 1.15 - down * 1.25, np.minimum((down - 0.54) * 1.4 + 0.12, 0.5))
    for index, letter in enumerate("INVADERS"):
        wall, dark, middle, bright, shine = RAMPS[index % len(RAMPS)]
        face = _face(letter, width, height, left, top, scale)
        left = int(np.nonzero(face)[1].max()) + 1 + gap
        if slant:
            face = np.array(
                [np.roll(line, (top + TALL * scale - row) // slant) for row, line in enumerate(face)]
            )
        for step in range(1, depth + 1):
            paint(image, shift(face, step // 3, step), wall)
        image[face] = dither(light, [dark, middle, bright], 0.7 if scale > 1 else 0)[face]
        if scale > 1:
            paint(image, rim(face, 2, 0) | rim(face, 0, 2), dark)
            paint(image, rim(face, -2, 0), bright)
        paint(image, rim(face, 0, -1), shine)
    image = outline(image)
    return outline(image) if scale > 1 else image


def _face(letter: str, width: int, height: int, left: int, top: int, scale: int) -> Mask:
    face = np.zeros((height, width), np.bool_)
    for path in LETTERS[letter]:
        corners = [corner.split(",") for corner in path.split()]
        face ^= polygon(width, height, [(left + int(x) * scale, top + int(y) * scale) for x, y in corners])
    return face
