"""The Farmhouse: quarry tiles, straw and animals, and its cockerel."""

import numpy as np

from tools.art.haunt.houses.materials import (
    PINE,
    RED,
    SIZE,
    X,
    Y,
    block,
    bricks,
    disc,
    fill,
    frames,
    hung,
    moving,
    stripes,
    symmetric,
    table,
)
from tools.art.haunt.pen import bevel, box, draw, inked, oval, panels, standing
from tools.art.kit import (
    Sprite,
    blank,
    ink,
    paint,
    paste,
    polygon,
    recolor,
    scatter,
    speckle,
    strip,
)

ONIONS = (
    "bbbbbbbbbbbb .t...M...t.. hht.MEM.oo.. htt.MEM.ooR. .hht.M..oR.. .htt....o... hht......... .t.........."
)
HORSESHOE = "ll.. lg.. lk.. lg.. lk.. lgg. .llg ..ll"
CHURN = "...ll ..lww ...gg ...lw ..lww glwwl g.wll .lwll .lwll .gggg .lwll .lwll .lwll .ggss"
PUMPKINS = """
    ......M....... ....ooMoo..... ...oGoooRo.... ...oGoooRo.... ...ooRoRRR.... ..M.RRRRR.M... .ooMoo..ooMoo.
    oGoooRooGoooRo oGoooRooGoooRo ooRoRRRooRoRRR .RRRRR..RRRRR.
"""
HEN = "......r. ....wwr. w...wkwG wwwwwwr. wlwwwww. .wllww.."
COCKEREL = """
    .............. .............. ........r.r... ........r.r...
    ........r.r... .............. ........rrr.G. ........rrr..G
    ........rrr... ........r.r... ........okoG.. ........okoGG.
    .TT.....ooo... ..TT....rrr... .TT.....ooo.G. TT......ooo..G
    TMMT....okoGG. .TMMT...okoGG. TMMT....oor... MMT.R...oor...
    T.fMT...oor... .TfMT...oor... T.fMT..Goor... .fMTRR.Goor...
    ..TfMRRGGor... ..TfMRRGGor... ..TfMRRGGo.... .TfMRRRGGo....
    .T.fRRRRGGo... ..TfRRRRGGo... .T.fRRRRGGo... T..fRcRRGGo...
    ...RRccRRRo... ...RRccRRRo... ...RRccRRRo... ...RRRcRRRo...
    ....RRccRR.... ....RRccRR.... ....RRccRR.... ....RRRRRR....
    .....RRRR..... .....RRRR..... .....RRRR..... .....RRRR.....
    ......G.G..... ......G.G..... ......G.G..... ......G.G.....
    .....GG.GG.... .....GG.GG.... .....GG.GG.... .....GG.GG....
"""
STRAW = ("tan", "gold", "yellow")


def _quarry(index: int) -> Sprite:
    image = blank(SIZE, SIZE, "brown")
    paint(image, (X // 8 + Y // 8) % 2 == 0, "rust")
    paint(image, speckle(SIZE, SIZE, index) < 0.03, "brown")
    paint(image, (X % 8 == 7) | (Y % 8 == 7), "umber")
    return image


def _straw(index: int) -> Sprite:
    image = blank(SIZE, SIZE, "brown")
    paint(image, speckle(SIZE, SIZE, 9 + index) < 0.08, "umber")
    for x, y, kind in scatter(7, 30 + index):
        stalk = ("tt.. ..tt", "..t .t. t..", "tttt", "t. .t", "..Gt tt..")[int(kind * 5)]
        paste(image, draw(stalk), int(x * 13), int(y * 14))
    return image


def _whitewash(index: int) -> Sprite:
    image = stripes("wlglwwwwwwwwBOOv")
    paint(image, (Y > 3) & (Y < 12) & (speckle(8, SIZE, index).repeat(2, axis=1) < 0.12), "silver")
    paint(image, (Y == 10) & (X % 4 == 1), "blue")
    return image


def _barn(index: int) -> Sprite:
    image = stripes("wlgmccccccccclgu")
    paint(image, (Y > 3) & (Y < 13) & (X % 4 == 3), "maroon")
    if index == 0:
        paint(image, (Y > 2) & (Y < 13) & (abs(abs(X - 7.5) - abs(Y - 7.5) * 1.5) < 1.1), "silver")
    return image


def _hay() -> Sprite:
    image = blank(30, 22)
    for left, top in ((0, 11), (15, 11), (7, 1)):
        block(image, left, top, 15, 11, STRAW, 1)
        bale = box(image, left + 1, top + 1, 13, 9)
        paint(image, bale & (speckle(10, 22, top).repeat(3, axis=1) < 0.25), "orange")
        for x in (4, 10):
            fill(image, left + x, top, 1, 11, "brown")
    return image


def _cow(frame: int) -> Sprite:
    image = blank(30, 22)
    hide = ("silver", "white", "white")
    for left in (9, 13, 21, 25):
        fill(image, left, 14, 3, 7, "silver")
        fill(image, left, 20, 3, 2, "umber")
    block(image, 7, 3, 21, 13, hide, 2)
    for x, y, size in ((15, 5, 3), (23, 10, 3.6), (14, 13, 2.4)):
        paint(image, oval(image, x, y, size + 1, size) & ink(image), "navy")
    paste(image, draw("KKKK K..K"), 17, 16)
    paste(image, draw(("l. l. l. l. l. vv", "l. l. .l .l .l .v")[frame // 2]), 28, 5)
    head = symmetric("..e.. ..eww vvvww .vwww ..wkw ..www ..KKK ..KcK ..KKK ...GG")
    paste(image, inked(head), -1, 1 + frame % 2)
    return image


def _coop(frame: int) -> Sprite:
    image = blank(30, 24)
    block(image, 1, 6, 28, 18, PINE)
    for index, left in enumerate((3, 16)):
        fill(image, left, 9, 11, 11, "umber", 1)
        hen = draw(HEN) if index else recolor(draw(HEN), {"white": "orange", "silver": "rust"})
        paste(image, hen, left + 1, 12 + (frame == index * 2))
        paste(image, draw("GyGtGyGGtyG tGGGtGGtGGt"), left, 18)
    bevel(image, polygon(30, 24, [(3, 0), (27, 0), (30, 7), (0, 7)]), RED)
    for left in range(5, 27, 4):
        fill(image, left, 2, 1, 4, "maroon")
    return image


def _table() -> Sprite:
    image = table(30, 21, PINE)
    y, x = np.indices(image.shape[:2])
    cloth = box(image, 0, 3, 30, 21, 1)
    paint(image, cloth, "white")
    paint(image, cloth & ((x // 3 % 2 == 0) | (y // 3 % 2 == 0)), "salmon")
    paint(image, cloth & (x // 3 % 2 == 0) & (y // 3 % 2 == 0), "red")
    paste(image, inked(draw("..hhhhh.. .hthchth. hhchthchh ttttttttt .lllllll."), "umber"), 4, 10)
    paste(image, inked(draw("wwww. .wwll BBBBl wwwl. wwll."), "umber"), 19, 2)
    return image


def _cart() -> Sprite:
    image = blank(30, 22)
    for x, y, _ in scatter(26, 4):
        paste(image, inked(draw("ar rc"), "maroon"), 2 + int(x * 19), 1 + int(y * 4))
    block(image, 0, 7, 25, 9, ("forest", "teal", "cyan"))
    fill(image, 1, 11, 23, 1, "forest")
    fill(image, 25, 9, 5, 2, "tan")
    fill(image, 21, 16, 2, 6, "brown")
    disc(image, 9, 16, 6, 6, PINE)
    paint(image, oval(image, 9, 16, 4.2, 4.2), "umber")
    paint(image, box(image, 4, 15, 10, 2) | box(image, 8, 11, 2, 10), "tan")
    return image


def _perch() -> Sprite:
    return draw("htttttttttb ....tb..... ....tb..... ....tb..... ..httttb...")


def sprites() -> dict[str, Sprite]:
    return {
        "floor": frames(_quarry),
        "floor2": frames(_straw),
        "wall": frames(_whitewash),
        "wall2": frames(_barn),
        "rim": blank(2, 2, "white"),
        "top": bricks(0, ("gray", "silver", "white"), 8, 8),
        "horseshoe": hung(symmetric(HORSESHOE)),
        "onions": hung(draw(ONIONS)),
        "cart": standing(_cart()),
        "churn": standing(symmetric(CHURN)),
        "cockerel": strip(inked(each) for each in panels(COCKEREL)),
        "coop": moving(_coop),
        "cow": moving(_cow),
        "hay": standing(_hay()),
        "perch": standing(_perch()),
        "pumpkins": standing(draw(PUMPKINS)),
        "table": standing(_table()),
    }
