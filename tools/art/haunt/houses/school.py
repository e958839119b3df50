"""The Old School: desks, chalk and a gymnasium, and its spilt ink."""

import numpy as np

from tools.art.haunt.houses.materials import (
    PINE,
    RED,
    SIZE,
    WALNUT,
    X,
    Y,
    block,
    bricks,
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
    grow,
    paint,
    paste,
    polygon,
    speckle,
)

MAP = (
    "tttttttttttt BEEBBBEBEEEB BEEEBBGEEEEB BBEBBGGGBEBB BBEEBBGGBBBB BBEBBBGBBooB BBBBBBBBBBBB tttttttttttt"
)
CLOCK = "..uuuuu.. .ueekeeu. ueeekeeeu ueeekeeeu ukeekkkeu ueeeeeeeu ueeeeeeeu .ueekeeu. ..uuuuu.."
DRAWING = "wwwwrwwww wyywwwwww wyywwrwww wwwwrrrww wEwrrrrrw wEwwBwBww EEEEEEEEE"
SKELETON = """
    ...ee ..eee ..eke ..eee ...ek ....e .eeee e.k.e e.eee e.k.e e.eee e...e h.eee ..e.. ..e.. ..h.. ..e..
    ..e..
    .ee.s ..sss
"""
DESK = """
    .eeeeeeeeeeee. ehhhhhhhhhkOht ehwwwlwwwhOOht ehwggwggwhhhht ehwwwlwwwhrrGt ehhhhhhhhhhhht tttttttttttttt
    .g.uuuuuuuu.g. .g.CTTTTTTT.g. .g.TTTTTTTf.g. .g.ffffffff.g. .s..g....g..s. ....s....s....
"""
LETTERS = ".w..ww...ww w.w.w.w.w.. www.ww..w.. w.w.w.w.w.. w.w.ww...ww"
SUM = "yy......yy......y.y ..y..y....y.yyy.y.y .y..yyy..y......yyy y....y..y...yyy...y yyy.....yyy.......y"


def _parquet(index: int) -> Sprite:
    image = blank(SIZE, SIZE, "brown")
    slant = np.where(X < 8, X, 15 - X) + Y
    paint(image, (slant // 4 + X // 8 + index // 2) % 4 == 0, "rust")
    paint(image, slant % 4 == 0, "umber")
    return image


def _lino(index: int) -> Sprite:
    image = blank(SIZE, SIZE, "forest")
    paint(image, (X // 8 + Y // 8) % 2 == 0, "teal")
    paint(image, speckle(SIZE, SIZE, index) < 0.03, "forest")
    return image


def _glazed(index: int) -> Sprite:
    image = stripes("lgsheeeeNMMMMMff")
    paint(image, (Y > 8) & (Y < 14) & ((Y == 11) | ((X + Y // 12 * 2) % 4 == 0)), "forest")
    paint(image, (Y == 5) & (index * 3 - 1 == X // 2), "peach")
    return image


def _blackboard() -> Sprite:
    image = blank(46, 27)
    for left in (4, 39):
        block(image, left, 18, 3, 9, PINE)
    block(image, 0, 0, 46, 22, PINE)
    fill(image, 2, 2, 42, 17, "forest")
    paste(image, draw(LETTERS), 5, 4)
    paste(image, draw(SUM), 5, 12)
    paste(image, draw("..lll.. .l...l. l.l.l.l l.....l l..l..l l.....l l.l.l.l .l.l.l."), 32, 6)
    paste(image, draw("www..KK"), 26, 19)
    return image


def _teachers_desk() -> Sprite:
    image = blank(30, 20)
    block(image, 1, 11, 28, 9, WALNUT)
    for left in (3, 19):
        block(image, left, 14, 8, 4, PINE)
    block(image, 0, 4, 30, 9, PINE)
    paste(image, inked(draw(".M. arr rrc"), "umber"), 22, 3)
    paste(image, inked(draw("BBBBBe. .ccccce MMMMMe."), "umber"), 2, 2)
    paste(image, draw("wwww wggw wwww"), 14, 7)
    return image


def _globe(frame: int) -> Sprite:
    image = blank(14, 21)
    paint(image, oval(image, 7, 7, 7, 7) & box(image, 6, 0, 8, 14), "gold")
    disc(image, 6.5, 6.5, 5.5, 5.5, ("ocean", "blue", "cyan"))
    land = np.roll(speckle(6, 7, 5).repeat(2, axis=0).repeat(2, axis=1) < 0.4, frame * 3, axis=1)
    paint(image, oval(image, 6.5, 6.5, 4.8, 4.8) & np.pad(land, ((0, 7), (0, 2))), "green")
    fill(image, 6, 14, 2, 5, "gold")
    block(image, 2, 18, 10, 3, WALNUT, 1)
    return image


def _lockers() -> Sprite:
    image = blank(30, 25)
    for left in (0, 10, 20):
        block(image, left, 0, 10, 25, ("navy", "ocean", "blue"))
        paste(image, draw("vvvvv ..... vvvvv ..... ..... .eee. ..... ..... ....G ....G"), left + 2, 3)
    paste(image, draw("rr ww rr ww rr r."), 9, 15)
    return image


def _horse() -> Sprite:
    image = blank(30, 19)
    bevel(image, polygon(30, 19, [(4, 5), (26, 5), (30, 19), (0, 19)]), PINE)
    for top in (10, 14):
        fill(image, 3, top, 24, 1, "brown")
        fill(image, 12, top + 1, 6, 2, "umber")
    block(image, 2, 0, 26, 7, RED, 2)
    return image


def _wall_bars() -> Sprite:
    image = blank(30, 28)
    for top in range(2, 27, 4):
        fill(image, 0, top, 30, 1, "peach")
    for left in (0, 14, 27):
        block(image, left, 0, 3, 28, PINE)
    return image


def _court() -> Sprite:
    image = blank(176, 80)
    lines = box(image, 2, 2, 172, 76) & ~box(image, 3, 3, 170, 74)
    lines |= box(image, 88, 2, 1, 76)
    for x, radius in ((88.5, 14), (2, 26), (174, 26)):
        lines |= oval(image, x, 40, radius, radius) & ~oval(image, x, 40, radius - 1, radius - 1)
    paint(image, lines & box(image, 2, 2, 172, 76), "cream")
    return image


def _hopscotch() -> Sprite:
    image = blank(64, 32)
    squares = ((1, 10), (11, 10), (21, 5), (21, 15), (31, 10), (41, 5), (41, 15), (51, 10))
    for index, (left, top) in enumerate(squares):
        paint(image, box(image, left, top, 11, 11) & ~box(image, left + 1, top + 1, 9, 9), "silver")
        fill(image, left + 4, top + 4, 3, 3, ("pink", "yellow", "cyan")[index % 3], 1)
    return image


def _ink(frame: int) -> Sprite:
    image = blank(40, 28)
    pool = oval(image, 19, 14, 15, 9) | oval(image, 29, 19, 9, 6) | oval(image, 10, 8, 7, 5)
    pool |= oval(image, 4, 22, 2.5, 2) | oval(image, 35, 6, 2.5, 2)
    paint(image, grow(pool), "blue")
    bevel(image, pool, ("black", "navy", "ocean"))
    for index, (x, y) in enumerate(((12, 12), (26, 17), (18, 18))):
        paste(image, draw(("B", ".B. B.B", ".CB. C..B .BB.", "B..B")[(frame + index) % 4]), x, y)
    paste(image, inked(draw("..llll gglwll Oglwll ..gggg")), 21, 2)
    return image


def sprites() -> dict[str, Sprite]:
    return {
        "floor": frames(_parquet),
        "floor2": frames(_lino),
        "floor3": frames(lambda index: planks(index, ("brown", "rust", "tan"), 4)),
        "wall": frames(_glazed),
        "rim": blank(2, 2, "peach"),
        "top": bricks(0, ("maroon", "rust", "tan")),
        "clock": hung(draw(CLOCK)),
        "drawing": hung(draw(DRAWING)),
        "map": hung(draw(MAP)),
        "bars": standing(_wall_bars()),
        "blackboard": standing(_blackboard()),
        "court": _court(),
        "desk": standing(draw(DESK)),
        "globe": moving(_globe),
        "hopscotch": _hopscotch(),
        "horse": standing(_horse()),
        "ink": frames(_ink),
        "lockers": standing(_lockers()),
        "skeleton": standing(symmetric(SKELETON)),
        "teacher": standing(_teachers_desk()),
    }
