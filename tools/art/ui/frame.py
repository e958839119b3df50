"""The cabinet round the playing field: two calm HUD panels, each with a lit rail."""

import numpy as np

from tools.art.kit import Sprite, blank, coords, dither, grid, paste, strip

PANEL_WIDTH, FIELD_WIDTH, HEIGHT = 140, 360, 360
STEEL = {"k": "black", "n": "night", "v": "navy", "i": "indigo", "s": "slate", "g": "gray", "l": "silver"}
# Dark, middle and bright, from the top of the rail down.
LAMPS = [
    ("plum", "purple", "magenta"),
    ("ocean", "blue", "cyan"),
    ("forest", "moss", "green"),
    ("rust", "gold", "yellow"),
    ("maroon", "red", "salmon"),
]
RAIL = "ksikabcbakisk"
RAIL_GAP = "ksikkaaakkisk"
CLAMP = """
    ksikkkkkkkisk
    kkgllllllggkk
    kgssssssssssk
    kgsskkkkkssik
    kgskabcbaksik
    kgssgggggssik
    ksssssssssiik
    kkiiiiiiiiikk
    kvnkkkkkkknvk
"""
EDGE = """
    vvinkn
    vvinkn
    vvinkn
    vvinkn
    vsinkn
    vkinkn
    vvinkn
    vvinkn
    vvinkn
    vvinkn
    kkkkkn
    iisvkn
"""


def frame() -> Sprite:
    side = _side()
    return strip([side, blank(FIELD_WIDTH, HEIGHT), side[:, ::-1]])


def _side() -> Sprite:
    _, y = coords(PANEL_WIDTH, HEIGHT)
    # Only the two darkest colours lie behind the HUD's text.
    side = dither(np.minimum(y, HEIGHT - y) / 22, ["black", "night"])
    edge = grid(EDGE, STEEL)
    for top in range(0, HEIGHT, len(edge)):
        paste(side, edge, 0, top)
    left = PANEL_WIDTH - len(RAIL)
    length = HEIGHT // len(LAMPS)
    for index, lamp in enumerate(LAMPS):
        legend = STEEL | dict(zip("abc", lamp, strict=True))
        rows = [RAIL_GAP if row % 9 == 4 else RAIL for row in range(length)]
        paste(side, grid(" ".join(rows), legend), left, index * length)
    clamp = grid(CLAMP, STEEL | {"a": "teal", "b": "cyan", "c": "white"})
    for middle in range(0, HEIGHT + 1, length):
        paste(side, clamp, left, middle - 4)
    return side
