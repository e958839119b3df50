"""The Rectory: panelling, pews and stained glass, and its bell."""

import numpy as np

from tools.art.haunt.houses.materials import (
    BRASS,
    IRON,
    PINE,
    RED,
    SIZE,
    STONE,
    WALNUT,
    X,
    Y,
    block,
    bricks,
    candle,
    fill,
    frames,
    hung,
    moving,
    stripes,
    symmetric,
)
from tools.art.haunt.pen import draw, inked, placed, standing
from tools.art.kit import (
    Sprite,
    blank,
    paint,
    paste,
    speckle,
)

GLASS = "....l ...lr ..lrG .lBkG .lBBy .lkGy .lEkG .lEEk .lBrr .lBBr lllll"
HYMNS = "...GG... bbbbbbbb beebeeeb bbbbbbbb beeebeeb bbbbbbbb bebeebeb bbbbbbbb"
FONT = """
    ..lllll .lwBBCB lwBCBBB lwlBBBB glwwwww .gllgll .sglgll ..ssggg ....sgl ....sgl ....sgl ...sggl ..glllw
    ..ssggg
"""
LECTERN = """
    .eeeee. eggggeh eeeeeeh egggeeh eeeeeer ccccccr .GGGGGr ...RGGr .....RG .....RG ....RGy .....RG .....RG
    ...RGGy ..RRGGG
"""
LILIES = """
    ..w....w.. .wyw..wyw. ..wM.wMw.. w..MwywM.w yw.M.wM.wy wM..MM..Mw ..M.MM.M.. ...GyGR... ..GyGGGR..
    ..GyGGGR.. ...GGGR... ....GR.... ...GGRR...
"""
BELL = ".....G ....Gy ...Gye ...Gye ...Gyy ..GGyy ..GGyG .RGyGG RRRRRR .....s"


def _encaustic(index: int) -> Sprite:
    image = blank(SIZE, SIZE, "navy")
    reach = abs(X - 7.5) + abs(Y - 7.5)
    paint(image, reach < 8, "slate")
    paint(image, (reach < 4) & ((abs(X - 7.5) < 1) | (abs(Y - 7.5) < 1)), "indigo")
    paint(image, reach > 13, "maroon")
    paint(image, (reach < 8) & (speckle(SIZE, SIZE, index) < 0.03), "indigo")
    return image


def _carpet(index: int) -> Sprite:
    image = blank(SIZE, SIZE, "plum")
    for x, y in ((2, 2), (10, 10)):
        paste(image, draw(".p. pvp .p." if index else ".p. ptp .p."), x, y)
    return image


def _panelling(index: int) -> Sprite:
    image = stripes("lgsubbbbbbbbbtbu")
    for left in (0, 8):
        paste(image, symmetric("...t ..tu .tuu .tuu .tuu .tuu .tuu .bbb"), left, 4)
    paint(image, (Y == 8) & (3 + index % 2 * 8 == X), "brown")
    return image


def _pew() -> Sprite:
    """From behind, as it faces the altar."""
    image = blank(46, 15)
    block(image, 1, 1, 44, 4, RED)
    block(image, 1, 4, 44, 9, WALNUT)
    for left in range(5, 40, 10):
        block(image, left, 7, 7, 4, ("tan", "umber", "umber"))
    for left in (0, 43):
        block(image, left, 0, 3, 15, PINE, 1)
    paste(image, draw("OOOe OGOe"), 29, 2)
    return image


def _organ() -> Sprite:
    image = blank(46, 30)
    block(image, 0, 11, 46, 19, WALNUT)
    for index in range(11):
        top = (4, 2, 5, 7, 2, 0)[min(index, 10 - index)]
        block(image, 1 + index * 4, top, 4, 18 - top, BRASS if index in (1, 5, 9) else STONE, 1)
        fill(image, 2 + index * 4, 13, 2, 1, "black")
    for top in (19, 23):
        fill(image, 8, top, 30, 3, "cream")
        for left in range(9, 37, 2):
            fill(image, left, top, 1, 2 * (left % 7 != 0), "black")
    for left in (2, 40):
        paste(image, draw("e.r ... r.e ... e.e"), left, 20)
    return image


def _altar(frame: int) -> Sprite:
    image = blank(46, 25)
    block(image, 1, 12, 44, 13, ("plum", "purple", "magenta"))
    block(image, 0, 9, 46, 6, ("silver", "white", "white"))
    block(image, 18, 15, 10, 9, BRASS)
    paste(image, symmetric("..c .cc ccr .cc ..c"), 20, 17)
    paste(image, symmetric("GyyG RGyG .RGG ...G ...G ..RG"), 19, 5)
    for left in (3, 10, 33, 40):
        candle(image, left, 1, frame, 5)
        paste(image, draw(".G. GGR"), left, 9)
    return image


def _candles(frame: int) -> Sprite:
    image = blank(14, 24)
    for left, top in ((0, 4), (5, 0), (10, 4)):
        candle(image, left, top, frame, 4)
    paste(
        image,
        draw(
            ".....GGR..... ......G...... ......G...... ......G......"
            " GGR...G...GGR .G....G....G. ..GGGGyGGRR.."
        ),
        0,
        7,
    )
    fill(image, 6, 14, 1, 8, "gold")
    paste(image, draw("..GGR.. GGGGRRR"), 3, 22)
    return image


def _tomb() -> Sprite:
    image = blank(30, 19)
    block(image, 0, 3, 30, 16, IRON)
    block(image, 0, 3, 30, 9, STONE)
    for left in range(3, 27, 5):
        fill(image, left, 13, 3, 4, "navy", 1)
    paste(
        image,
        inked(
            draw(
                ".........w............ .www....ww..........w. wwlww.wwwwwwwlwwwlwww. wwwwlllllllllllllllllg"
            ),
            "slate",
        ),
        3,
        2,
    )
    return image


def _bell(frame: int) -> Sprite:
    image = blank(22, 24)
    for left in (0, 19):
        block(image, left, 2, 3, 22, WALNUT)
    block(image, 0, 0, 22, 4, PINE, 1)
    bell = placed(symmetric(BELL), 22, 24, 5, 4)
    for row in range(4, 14):
        bell[row] = np.roll(bell[row], (0, 1, 0, -1)[frame] * (row - 4) // 4, axis=0)
    paste(image, bell)
    paste(image, draw("t t t r w r w"), 11, 14)
    return image


def sprites() -> dict[str, Sprite]:
    return {
        "floor": frames(_encaustic),
        "floor2": frames(_carpet),
        "wall": frames(_panelling),
        "rim": blank(2, 2, "silver"),
        "top": bricks(0, STONE, 16, 8),
        "glass": hung(symmetric(GLASS)),
        "hymns": hung(draw(HYMNS)),
        "altar": moving(_altar),
        "bell": moving(_bell),
        "candles": moving(_candles),
        "font": standing(symmetric(FONT)),
        "lectern": standing(symmetric(LECTERN)),
        "lilies": standing(draw(LILIES)),
        "organ": standing(_organ()),
        "pew": standing(_pew()),
        "tomb": standing(_tomb()),
    }
