"""Nine-patches and the menu pointer. Edges get stretched, so all ornament stays in the corners."""

import numpy as np

from tools.art.haunt.pen import oval
from tools.art.kit import Sprite, blank, grid, mirror, outline, paint, paste, recolor, strip

LEGEND = {
    "k": "black",
    "n": "night",
    "v": "navy",
    "i": "indigo",
    "s": "slate",
    "g": "gray",
    "w": "white",
    "c": "cyan",
    "t": "teal",
    "r": "rust",
    "o": "orange",
    "G": "gold",
    "y": "yellow",
}

PANEL_CORNER = """
    ...kkkkkkkkk
    ..kwccckgggg
    .kwcttckssss
    kwctkkkkkkkk
    kctknnnvvvvv
    kctknvnnnnnn
    kccknnnnnnnn
    kkkkvnnnnnnn
    ksikvnnnnnnn
    ksikvnnnnnnn
    ksikvnnnnnnn
    ksikvnnnnnnn
"""

BUTTON = """
    ..kkkk
    .kssss
    ksiiii
    ksvvvv
    kivvvv
    kivvvv
    kivvvv
    kivvvv
    kivvvv
    kinnnn
    .kiiii
    ..kkkk
"""

BUTTON_FOCUS = """
    .kkkkk
    kwwyyy
    kwyiss
    kyiiii
    kGiiii
    kGiiii
    kGiiii
    kGiiii
    kGiiii
    kGovvv
    kooooo
    .kkkkk
"""

INSET = """
    ..vvvv
    .vkkkk
    vkkkkk
    vkkkkk
    vkkkkk
    vkkkkk
    vkkkkk
    vkkkkk
    vkkkkk
    ikkkkk
    .innnn
    ..iiii
"""

POINTER = """
    yy...
    ywy..
    ywyy.
    GyyyG
    GGGo.
    GGo..
    oo...
"""

CALENDAR = """
    ..........
    ....gw....
    ..RRgwRRRR
    .RRRggRRRR
    .RRRCCRRRR
    .CCCCCCCCC
    .eeeeeeeee
    .eeeeeeeeo
    .eeeeeeeoG
    .eeeeeeeoG
    .eeeeoooGy
    .eeeeeoGyy
    .eeeeeeoGy
    .eeeeeeoGG
    .eeeeeoGoo
    .eeeeeooee
    .eeeeeeeee
    .ppppppppp
    ..gggggggg
    ..........
"""


def calendar() -> Sprite:
    legend = {**LEGEND, "R": "red", "C": "crimson", "e": "cream", "p": "peach"}
    return outline(mirror(grid(CALENDAR, legend)))


def panel() -> Sprite:
    top = mirror(grid(PANEL_CORNER, LEGEND))
    shaded = recolor(top[::-1], {"gray": "indigo", "white": "cyan"})
    return np.vstack([top, shaded])


def button() -> Sprite:
    return mirror(grid(BUTTON, LEGEND))


def button_focus() -> Sprite:
    return mirror(grid(BUTTON_FOCUS, LEGEND))


def inset() -> Sprite:
    return mirror(grid(INSET, LEGEND))


def cursor() -> Sprite:
    """The pointer nudges towards its button, and glints as it arrives."""
    pointer = grid(POINTER, LEGEND)
    glint = recolor(pointer, {"yellow": "cream", "gold": "yellow", "orange": "gold"})
    dim = recolor(pointer, {"white": "yellow"})
    frames = []
    for x, image in ((1, pointer), (2, glint), (2, pointer), (1, dim)):
        frame = blank(8, 9)
        paste(frame, image, x, 1)
        frames.append(outline(frame))
    return strip(frames)


def sign() -> Sprite:
    image = blank(22, 22)
    paint(image, oval(image, 11, 11, 11, 11), "white")
    paint(image, oval(image, 11, 11, 9.5, 9.5), "night")
    return image
