"""The title in dripping, candlelit letters, with a ghost rising out of the U."""

import numpy as np

from tools.art.haunt import spirits
from tools.art.haunt.pen import box, oval
from tools.art.kit import Mask, Sprite, blank, coords, dither, outline, paint, paste, polygon, rim, shift

WIDTH, HEIGHT = 240, 64
CARD_SCALE = 0.6
# Outlines as "x,y" corners, 40 pixels tall. A second outline is a hole.
LETTERS = {
    "H": [
        "-2,-5 17,-4 14,1 13,16 26,15 26,2 23,-1 41,-2 38,3 37,20 38,36 41,40 23,40 26,36 26,24 13,25 14,37 "
        "17,41 -1,41 2,37 3,18 2,0"
    ],
    "A": [
        "20,-5 26,3 32,18 38,36 42,40 23,40 26,37 24,31 14,31 12,37 15,40 -2,40 2,36 8,18 14,3",
        "15,24 16,17 19.5,11 23,17 24,24",
    ],
    "U": [
        "-1,2 15,2 12,6 12,25 14,30 18,32 23,32 27,30 29,25 29,6 26,2 42,2 39,6 39,27 36,35 30,40 21,42 "
        "11,40 5,35 2,27 2,6"
    ],
    "N": ["-1,-1 13,-1 28,21 28,3 25,-2 41,-3 38,2 37,20 38,42 29,41 12,17 12,36 15,40 -1,40 2,36 3,20 2,3"],
    "T": ["-1,-3 19,-1 40,-5 39,12 34,7 25,7 24,22 25,36 29,41 9,41 13,36 14,22 13,8 5,8 0,13"],
}
# Each letter's left, top and lean, and its drips as (x, length).
LAYOUT = (
    (8, 11, -0.05, ((5, 8), (11, 4), (31, 6))),
    (54, 12, 0.03, ((5, 5), (32, 8))),
    (97, 11, -0.02, ((15, 4), (23, 8))),
    (144, 11, 0.05, ((6, 8), (32, 5))),
    (191, 12, 0.04, ((14, 4), (21, 7))),
)


def logo() -> Sprite:
    image = _lit(_letters(blank(WIDTH, HEIGHT)))
    paste(image, spirits.ghost()[:, :16], 110, 0)
    return image


def logo_for_card() -> Sprite:
    face = _letters(blank(WIDTH, HEIGHT))
    rows, columns = ((np.arange(int(side * CARD_SCALE)) / CARD_SCALE).astype(int) for side in face.shape)
    return _lit(np.pad(face[rows][:, columns], ((0, 4), (0, 0))), CARD_SCALE)


def _lit(face: Mask, scale: float = 1.0) -> Sprite:
    height, width = face.shape
    image = blank(width, height)
    for step in (1, 2, 3):
        paint(image, shift(face, step // 2, step), "purple" if step == 1 else "plum")
    paint(image, shift(face, 0, 1), "maroon")
    y = coords(width, height)[1] / scale
    image[face] = dither(1.18 - y / 50, ["orange", "gold", "yellow", "cream"], 0.6)[face]
    paint(image, rim(face, 2, 0), "orange")
    paint(image, rim(face, 1, 0) | rim(face, 0, 1), "rust")
    paint(image, rim(face, -1, 0) & (y < 52), "cream")
    paint(image, rim(face, 0, -1), "white")
    return outline(outline(image))


def _letters(image: Sprite) -> Mask:
    face = np.zeros((HEIGHT, WIDTH), np.bool_)
    for paths, (left, top, lean, drips) in zip(LETTERS.values(), LAYOUT, strict=True):
        for path in paths:
            corners = [[float(part) for part in corner.split(",")] for corner in path.split()]
            face ^= polygon(WIDTH, HEIGHT, [(left + x + (20 - y) * lean, top + y) for x, y in corners])
        for x, length in drips:
            face |= box(image, left + x - 1, top + 38, 5, 4) | box(image, left + x, top + 38, 3, length)
            face |= oval(image, left + x + 1.5, top + 37.5 + length, 2.4, 2.6)
    return face
