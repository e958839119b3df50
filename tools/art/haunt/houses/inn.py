"""The Inn: timber frames, a bar and casks, and the kegs that run away."""

import numpy as np

from tools.art.haunt.houses.materials import (
    IRON,
    PINE,
    SIZE,
    WALNUT,
    X,
    Y,
    beams,
    block,
    bricks,
    candle,
    disc,
    fill,
    frames,
    hung,
    moving,
    planks,
    stripes,
    symmetric,
)
from tools.art.haunt.pen import bevel, box, draw, inked, oval, standing
from tools.art.kit import (
    Sprite,
    blank,
    paint,
    paste,
)

DARTBOARD = "...kk .kkre .krek kMeek kkkkr kMeek .krek .kkre ...kk"
LEADED = "uuuuuu uGyuyG uyuGuy uuGyGu uyuGuy uGyuyG uGGyuG tttttt"
MUG = "www. GyGl GGol GGo."
STOOL = "..rrr .rarr .crrr ..ccc ..t.. ..ttt ..t.. .tb.."
TRUNKS = """
    ....uuuu...... ..TTuTTuTTT... ..TCTTTTTeT... ..ffffffffff.. RRtRRRRRRRtRRR RotRRRGGRRtRRb bbubbbGGbbubbb
    RRtRRRRRRRtRRb RRtReeRRRRtRRb bbubbbbbbbubbb
"""


def _tartan(index: int) -> Sprite:
    image = blank(SIZE, SIZE, "forest")
    paint(image, ((X < 6) | (Y < 6)) & ((X + Y) % 2 == 0), "navy")
    paint(image, (X < 6) & (Y < 6), "navy")
    paint(image, ((X == 10) | (Y == 10)) & ((X + Y + index // 3) % 2 == 0), "crimson")
    return image


def _timbers(index: int) -> Sprite:
    image = stripes("tbuheeeeeeeehbuu")
    frame = (Y > 2) & (Y < 13)
    paint(image, frame & (X < 2), "umber")
    if index < 2:
        across = X if index else 17 - X
        paint(image, frame & (abs(across - (Y - 2) * 1.5) < 1.6), "umber")
    return image


def _bar() -> Sprite:
    image = blank(78, 22)
    block(image, 1, 12, 76, 10, WALNUT)
    for left in range(4, 72, 12):
        block(image, left, 14, 10, 5, ("tan", "umber", "umber"))
    fill(image, 1, 20, 76, 1, "gold")
    block(image, 0, 6, 78, 7, ("brown", "rust", "tan"), 1)
    for left, handle in ((28, "r"), (35, "E"), (42, "B")):
        paste(image, inked(draw(f"{handle} {handle} {handle} G G y G"), "umber"), left, 0)
    for left in (4, 14, 55, 67):
        paste(image, inked(draw(MUG), "umber"), left, 4 + left % 2)
    return image


def _bottles() -> Sprite:
    image = blank(30, 25)
    block(image, 0, 0, 30, 25, WALNUT)
    for row, top in enumerate((2, 10, 18)):
        fill(image, 2, top, 26, 6, "night")
        for index, left in enumerate(range(3, 26, 4)):
            glass = "EcGTMo"[(index * 5 + row * 2) % 6]
            paste(image, draw(".t. .*. *** *e* ***".replace("*", glass)), left, top + 1)
    return image


def _cask() -> Sprite:
    image = blank(30, 29)
    block(image, 2, 22, 26, 7, WALNUT)
    disc(image, 15, 11, 13, 11, WALNUT)
    disc(image, 15, 15, 14, 12, IRON)
    disc(image, 15, 15, 12, 10, PINE)
    _, x = np.indices((29, 30))
    paint(image, oval(image, 15, 15, 11, 9) & (x % 5 == 2), "brown")
    paste(image, draw("u.u.u.u.u.u .u...u...u. u.u.u.u.u.u"), 10, 10)
    paste(image, inked(draw("GyG .G. .R."), "umber"), 13, 17)
    return image


def _round_table(frame: int) -> Sprite:
    image = blank(30, 28)
    block(image, 12, 18, 6, 8, WALNUT)
    block(image, 7, 25, 16, 3, WALNUT, 1)
    disc(image, 15, 13, 15, 9, WALNUT)
    disc(image, 15, 11, 15, 9, ("brown", "rust", "tan"))
    for left, top in ((3, 6), (21, 9)):
        paste(image, inked(draw(MUG), "umber"), left, top)
    paste(image, draw("www.ww wrw.wk www.ww"), 10, 15)
    candle(image, 13, 1, frame)
    paste(image, draw(".M. MEM MMf MMf"), 13, 7)
    return image


def _settle() -> Sprite:
    image = blank(30, 22)
    block(image, 0, 0, 30, 22, WALNUT, 2)
    for left in (3, 12, 21):
        block(image, left, 3, 7, 8, ("tan", "umber", "umber"), 1)
    block(image, 3, 12, 24, 6, ("forest", "moss", "green"), 1)
    for left in (0, 27):
        block(image, left, 9, 3, 13, PINE)
    return image


def _keg(frame: int) -> Sprite:
    """On its side, rolling to the right."""
    image = blank(14, 16)
    y, x = np.indices((16, 14))
    body = box(image, 0, 0, 14, 16, 2)
    bevel(image, body, PINE)
    paint(image, body & ((x - frame) % 4 == 0), "brown")
    paint(image, body & ((y == 3) | (y == 12)), "silver")
    paint(image, body & ((y == 4) | (y == 13)), "slate")
    fill(image, 1 + frame * 3, 7, 2, 2, "red")
    return inked(image)


def _chute() -> Sprite:
    image = blank(18, 22)
    block(image, 0, 0, 18, 22, IRON)
    fill(image, 2, 2, 16, 18, "black")
    for top in (5, 15):
        block(image, 4, top, 14, 2, PINE)
    return image


def sprites() -> dict[str, Sprite]:
    return {
        "floor": frames(lambda index: planks(index, ("umber", "brown", "tan"), 4)),
        "floor2": frames(_tartan),
        "floor3": frames(lambda index: bricks(index, ("night", "maroon", "brown"))),
        "wall": frames(_timbers),
        "rim": blank(2, 2, "peach"),
        "top": beams(("night", "umber", "brown")),
        "dartboard": hung(symmetric(DARTBOARD)),
        "window": hung(symmetric(LEADED)),
        "bar": standing(_bar()),
        "bottles": standing(_bottles()),
        "cask": standing(_cask()),
        "chute": _chute(),
        "keg": frames(_keg),
        "settle": standing(_settle()),
        "stool": standing(symmetric(STOOL)),
        "table": moving(_round_table),
        "trunks": standing(draw(TRUNKS)),
    }
