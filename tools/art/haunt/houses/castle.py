"""The Castle: ashlar, banners and a throne, and its mirrors."""

import numpy as np

from tools.art.haunt.houses.materials import (
    BRASS,
    RED,
    SIZE,
    STONE,
    WALNUT,
    X,
    Y,
    block,
    bricks,
    candle,
    disc,
    fill,
    fire,
    frames,
    hung,
    moving,
    stripes,
    symmetric,
    table,
)
from tools.art.haunt.pen import bevel, draw, inked, oval, standing
from tools.art.kit import (
    Sprite,
    blank,
    coords,
    paint,
    paste,
    polygon,
    speckle,
)

BANNER = "GGGGG .cccc .cccG .cGcG .cGGG .ccGG .cccG .cccc .cccc .ccc. .cc.. .G..."
TORCH = "..o.. .oyo. .oeo. .GyG. sssss .sbs. ..b.. ..b.. .sss."
SLIT = "..g .gv .gO gvO gOC gvO .gO .gO .gg"
ARMOUR = """
    .....r .....r ....lw ...lww ...lkk ...glw ....gl .lwggl lwwlww glglww .l.glw .l.ggl .w.GGG .g.lwg ...lw.
    ...gl.
    ...lw. ...lw. ..llg. .sssss .iiiii
"""
CHEST = "...yG.. .GyGGyr RGGyGGG bbbbbbb tRRGRRR tRRGRRR GGGGGGy tRRGRGk tRRGRRG bbbRbbb"


def _marble(index: int) -> Sprite:
    image = blank(SIZE, SIZE, "navy")
    paint(image, abs(X - 7.5) + abs(Y - 7.5) < 8, "indigo")
    paint(image, (abs(X - 7.5) + abs(Y - 7.5) < 6) & ((X * 2 + Y + index * 5) % 23 == 0), "slate")
    return image


def _carpet(index: int) -> Sprite:
    image = blank(SIZE, SIZE, "maroon")
    paste(image, symmetric("..c ..c c.c ccc ..c .c."), 5, 5)
    paint(image, (X % 15 == 0) & (Y % 15 == 0), "rust")
    paint(image, speckle(SIZE, SIZE, index) < 0.01, "plum")
    return image


def _ashlar(index: int) -> Sprite:
    image = bricks(index, STONE, 8, 4)
    paste(image, draw("lllllg..lllllg.. gggggsvvgggggsvv ssssssssssssssss vvvvvvvvvvvvvvvv"))
    paste(image, stripes("iv"), 0, 14)
    if index == 3:
        paste(image, draw(".M.. MfM. .Mf. fM.M .fMf"), 5, 9)
    return image


def _runner() -> Sprite:
    image = blank(64, 96)
    y, x = np.indices((96, 64))
    fill(image, 10, 0, 44, 96, "crimson")
    paint(image, (abs(x - 31.5) > 18) & (abs(x - 31.5) < 20), "gold")
    reach = abs(x - 31.5) + abs(y % 24 - 11.5)
    paint(image, (reach > 8) & (reach < 11), "maroon")
    paint(image, reach < 3, "gold")
    return image


def _throne() -> Sprite:
    image = blank(30, 36)
    block(image, 0, 31, 30, 5, STONE)
    bevel(image, polygon(30, 36, [(5, 30), (5, 3), (10, 7), (15, 0), (20, 7), (25, 3), (25, 30)]), BRASS)
    block(image, 8, 9, 14, 15, ("plum", "purple", "magenta"), 2)
    block(image, 6, 22, 18, 6, ("plum", "purple", "magenta"), 1)
    for left in (2, 24):
        block(image, left, 18, 4, 14, BRASS, 1)
    paste(image, draw("ar rc"), 14, 4)
    return image


def _pillar() -> Sprite:
    image = blank(14, 32)
    for left, color in enumerate(
        ("gray", "silver", "silver", "gray", "silver", "gray", "slate", "gray", "slate", "indigo")
    ):
        fill(image, 2 + left, 3, 1, 26, color)
    for top in (0, 28):
        block(image, 0, top, 14, 4, STONE)
    return image


def _brazier(frame: int) -> Sprite:
    image = blank(14, 20)
    paste(image, fire(frame), 1, 0)
    paste(
        image,
        symmetric("ggggggg .sisisi ..sisis ...ssss .....is .....is .....is ....s.s ...s..s ..gs..g"),
        0,
        9,
    )
    return image


def _banquet(frame: int) -> Sprite:
    image = table(78, 20, WALNUT, 5)
    block(image, 0, 10, 78, 10, RED)
    for left in range(5, 72, 12):
        for top in (6, 20):
            paste(image, draw(".lll. lwwwl .lll."), left, top)
    paste(image, inked(draw("..ooRR...e .oGoRRRRe. .oRRRRbb.e lllllllll."), "umber"), 33, 11)
    paste(image, inked(draw("..pE.. .ppErr GGGGGG .RGGR."), "umber"), 5, 11)
    paste(image, inked(draw("..r... .KKKK. hhhhht llllll"), "umber"), 65, 11)
    for left in (21, 54):
        for step in (-3, 0, 3):
            candle(image, left + step, 3 + abs(step) // 2, frame, 4)
        paste(image, draw("GGGGGGR ...G... ...G... ..GGR.."), left - 2, 11)
    return image


def _four_poster() -> Sprite:
    image = blank(30, 42)
    fill(image, 2, 6, 26, 14, "plum")
    block(image, 6, 15, 18, 6, ("silver", "white", "white"), 1)
    block(image, 2, 21, 26, 17, ("plum", "purple", "magenta"))
    paste(image, symmetric("G..G GGGy .GGG"), 11, 27)
    block(image, 1, 36, 28, 4, WALNUT)
    for left in (0, 27):
        block(image, left, 2, 3, 40, BRASS)
    for edge, way in ((2, 1), (28, -1)):
        bevel(image, polygon(30, 42, [(edge, 6), (edge + 9 * way, 6), (edge + way, 22), (edge, 22)]), RED)
    block(image, 0, 1, 30, 6, RED, 1)
    paste(image, draw("G." * 15), 0, 7)
    return image


def _weapons() -> Sprite:
    image = blank(30, 26)
    for top in (11, 22):
        block(image, 0, top, 30, 3, WALNUT)
    for index, left in enumerate((2, 9, 16, 23)):
        fill(image, left + 2, 5, 1, 21, "tan")
        paste(
            image,
            draw(("..w.. .wlg. .wlg. ..l.. .rrr. .r...", "..l.. w.l.g wwllg wwllg w.t.g .....")[index % 2]),
            left,
            0,
        )
    return image


def _mirror(frame: int) -> Sprite:
    """Its glass is pale, to be tinted like that of its twin."""
    image = blank(16, 28)
    block(image, 3, 24, 10, 4, STONE, 1)
    disc(image, 8, 12.5, 8, 12.5, STONE)
    glass = oval(image, 8, 12.5, 5.6, 10)
    x, y = coords(16, 28)
    swirl = (np.hypot((x - 8) * 1.7, y - 12.5) + frame * 1.5) % 6
    paint(image, glass, "slate")
    paint(image, glass & (swirl < 3.5), "silver")
    paint(image, glass & (swirl < 1.5), "white")
    return image


def sprites() -> dict[str, Sprite]:
    return {
        "floor": frames(lambda index: bricks(index, ("night", "indigo", "slate"), 16, 8)),
        "floor2": frames(_carpet),
        "floor3": frames(_marble),
        "wall": frames(_ashlar),
        "rim": blank(2, 2, "silver"),
        "top": bricks(2, ("indigo", "gray", "silver"), 8, 8),
        "banner": hung(symmetric(BANNER)),
        "slit": hung(symmetric(SLIT)),
        "torch": hung(draw(TORCH)),
        "armour": standing(symmetric(ARMOUR)),
        "banquet": moving(_banquet),
        "bed": standing(_four_poster()),
        "brazier": moving(_brazier),
        "chest": standing(symmetric(CHEST)),
        "mirror": moving(_mirror),
        "pillar": standing(_pillar()),
        "runner": _runner(),
        "throne": standing(_throne()),
        "weapons": standing(_weapons()),
    }
