"""The bunker. Each hit knocks a piece off it and puts out one of its five lamps."""

import numpy as np

from tools.art.kit import (
    Sprite,
    blank,
    grid,
    grow,
    ink,
    mirror,
    outline,
    paint,
    paste,
    polygon,
    recolor,
    rim,
    strip,
)

WIDTH, HEIGHT = 36, 20
LEGEND = {
    "k": "black",
    "v": "navy",
    "i": "indigo",
    "d": "slate",
    "g": "gray",
    "s": "silver",
    "w": "white",
    "c": "cyan",
    "t": "teal",
    "y": "gold",
}

LEFT_HALF = """
    ........ccccccccc
    ......ccwwccccccc
    ....ccwcttttttttt
    ...cwcttvvvvvvvvv
    ..cwttvvwsssdwsss
    .ccttvwssgggdsggg
    .cttvwsggggddgggg
    cctvwsggiiiiiiiii
    cttvsggikkkkkkkkk
    ctvddddikkkkkkkkk
    ctvwssgikkkkkkkkk
    ttvsgggdsssssssss
    vvvsgwgggdddddddd
    wssggigddiiiiiiii
    sgggggddi........
    yykkyykk.........
    ykkyykky.........
    dddddiii.........
"""
LAMP_COLORS = ["green", "green", "yellow", "orange", "red"]
# The piece that each hit breaks off, and the pixels of the crack that it leaves.
BREAKS = [
    [(5, 0), (8, 5), (10, 5), (12, 8), (14, 4), (17, 0)],
    [(22, 0), (23, 4), (26, 5), (28, 9), (31, 8), (33, 12), (36, 11), (36, 0)],
    [(0, 0), (0, 13), (3, 11), (5, 12), (7, 7), (11, 7), (16, 4), (19, 6), (24, 3), (24, 0)],
    [(15, 0), (16, 8), (19, 12), (22, 9), (25, 12), (29, 11), (32, 16), (36, 15), (36, 0)],
]
CRACKS = [
    [(15, 4), (16, 5), (16, 6), (17, 7), (7, 6), (6, 7), (6, 8)],
    [(28, 10), (29, 11), (28, 12), (28, 13), (27, 14), (22, 5), (21, 6), (21, 7)],
    [(6, 12), (7, 13), (6, 14), (6, 15), (14, 12), (15, 13), (15, 14)],
    [(21, 12), (20, 13), (21, 14), (31, 16), (30, 17), (30, 18), (10, 12), (11, 13)],
]


def shield() -> Sprite:
    return strip(_damaged(hits) for hits in range(5))


def _damaged(hits: int) -> Sprite:
    image = blank(WIDTH, HEIGHT)
    paste(image, mirror(grid(LEFT_HALF, LEGEND)), 1, 1)
    if hits >= 3:  # Sooty, but still bright enough to read as cover.
        image = recolor(image, {"white": "silver", "cyan": "teal"})
    for lamp in range(5):
        left = 11 + lamp * 3
        paint(image, np.s_[9:12, left : left + 2], LAMP_COLORS[hits] if lamp < 5 - hits else "navy")
    for corners, crack in zip(BREAKS[:hits], CRACKS, strict=False):
        hole = polygon(WIDTH, HEIGHT, corners)
        image[hole] = 0
        paint(image, grow(hole) & ink(image), "gray")
        for x, y in crack:
            if ink(image)[y, x]:
                paint(image, (y, x), "black")
    if hits:
        # Only the newest break still glows.
        paint(image, grow(polygon(WIDTH, HEIGHT, BREAKS[hits - 1])) & rim(ink(image), 0, -1), "orange")
    return outline(image)
