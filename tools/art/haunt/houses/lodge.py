"""The Lodge: logs, furs and trophies, and its hound."""

import numpy as np

from tools.art.haunt.houses.materials import (
    PINE,
    STONE,
    WALNUT,
    X,
    Y,
    beams,
    block,
    bricks,
    candle,
    disc,
    fill,
    fire,
    frames,
    hung,
    moving,
    planks,
    stripes,
    symmetric,
    table,
)
from tools.art.haunt.pen import bevel, box, draw, inked, oval, panels, placed, standing
from tools.art.kit import (
    Sprite,
    blank,
    grow,
    paint,
    paste,
    polygon,
    speckle,
    strip,
)

ANTLERS = "e..e... e.ee..e .ee..e. ..eeee. ....eet ..tt.tt ...ttkt ....ttt ....bth .....bk"
SNOWY_WINDOW = "tttttt tvOwOt tOOOOt twOOwt tttttt tOOwOt twOOOt twwwwt eeeeee"
BEAR = """
    ..bb... ..btbbb ...bbbb ...bkbb ...bbtt b..bbtk ebb.bcc bbbbbbe .bbbbbb ..bbbtt ..bbttt ..bbttt
    ..bbttt ..bbttt ..ubbtt ..ubbbb ..ubbbu ..ubbu. ..ubbu. .eubeu. ttttttt bbbbGGG
"""
HOUND = """
    .............tt... .............tt... .............tt... .............tt...
    ............tttt.. ............tttt.. e...........tttt.. ............tttt..
    .e.........uutktt. e..........uutktt. .t........uuutktt. ..e........uutktt.
    .t.........uuteeek .t.........uuteeek .t........uu.teeek .t.........uuteeek
    .tttbbbbbttuueeee. .tttbbbbbttuueeee. .tttbbbbbttreeeee. .tttbbbbbttuueeee.
    ..ttbbbbbttrr..a.. ..ttbbbbbttrr..a.. ..ttbbbbbttrr..... ..ttbbbbbttrr..a..
    ..tttbbbttteG..... ..tttbbbttteG..... ..tttbbbttteG..... ..tttbbbttteG.....
    ..tteeeeeeee...... ..tteeeeeeee...... ..tteeeeeeee...... ..tteeeeeeee......
    ..tt.h...h.e...... .tt...h.h...e..... ..tt.h...h.e...... ...tth....he......
    ..ee.h...h.ee..... .e....h.h...ee.... ..ee.h...h.ee..... ...eeh....hee.....
"""


def _logs(index: int) -> Sprite:
    image = stripes("htbuttbuttbutbbu")
    paint(image, (Y % 4 == 1) & ((X + Y * 3 + index * 5) % 16 < 3), "brown")
    if index % 2:
        paste(image, draw("bub .b."), index * 3, 4 * index - index // 3 * 4)
    return image


def _hearth(frame: int) -> Sprite:
    image = blank(46, 30)
    wall = np.tile(bricks(1, STONE, 8, 4), (2, 3, 1))[:30, :46]
    shape = box(image, 9, 0, 28, 12) | box(image, 2, 10, 42, 20)
    image[shape] = wall[shape]
    block(image, 0, 9, 46, 4, WALNUT)
    fill(image, 9, 15, 28, 20, "black", 4)
    for index, left in enumerate((11, 23, 17)):
        paste(image, fire((frame + index) % 4), left, 19 + index // 2)
    block(image, 0, 28, 46, 2, STONE)
    paste(image, inked(symmetric("e..e.. .eee.e ...eee ....tt ....tk")), 16, 1)
    for left in (2, 41):
        candle(image, left, 3, frame)
    return image


def _woodpile() -> Sprite:
    image = blank(30, 19)
    for row in range(3):
        for column in range(4 - row):
            x = 4 + row * 3.5 + column * 7.3
            y = 15 - row * 5.5
            paint(image, oval(image, x, y, 4, 4), "umber")
            disc(image, x, y, 3.2, 3.2, ("tan", "peach", "cream"))
            paint(image, oval(image, x, y, 1.2, 1.2), "tan")
    return image


def _bunk() -> Sprite:
    image = blank(30, 34)
    y, x = np.indices((34, 30))
    block(image, 0, 2, 30, 5, PINE, 1)
    fill(image, 2, 7, 26, 22, "silver")
    block(image, 8, 7, 14, 6, ("peach", "cream", "white"), 1)
    blanket = box(image, 2, 14, 26, 15)
    paint(image, blanket, "crimson")
    paint(image, blanket & ((x // 3 % 2 == 0) | (y // 3 % 2 == 0)), "maroon")
    paint(image, blanket & (x // 3 % 2 == 0) & (y // 3 % 2 == 0), "night")
    fill(image, 2, 13, 26, 2, "cream")
    block(image, 0, 28, 30, 4, PINE, 1)
    for left in (0, 26):
        for top in (0, 25):
            block(image, left, top, 4, 9, PINE, 1)
    return image


def _table() -> Sprite:
    image = table(30, 20, PINE)
    for top in (8, 13, 18):
        fill(image, 1, top, 28, 1, "brown")
    paste(image, inked(draw("..BBBB.. B.BwBBB. .BBBBBBB .BBBBBOB ..OOOO.."), "umber"), 3, 2)
    paste(image, inked(draw("..G.. .hhhh hthth ttttt lllll"), "umber"), 17, 6)
    paste(image, inked(draw("wbw. rrrr rrr."), "umber"), 7, 14)
    return image


def _rocker(frame: int) -> Sprite:
    chair = draw(
        "tt......... tr......... tr......... tr......... .tr........ .trttttt... .tr....t... .trrrrrr..."
        " .tttttttt.. ..b....b... t.b....b..t .ttttttttt."
    )
    image = placed(chair, 14, 12, 1, 0)
    image[:5] = np.roll(image[:5], (0, 1, 0, -1)[frame], axis=1)
    return image


def _fir() -> Sprite:
    image = blank(14, 26)
    block(image, 3, 20, 8, 6, WALNUT)
    for top, half in ((9, 7), (4, 6), (0, 4)):
        bough = polygon(14, 26, [(7, top - 1), (7 + half, top + half + 4), (7 - half, top + half + 4)])
        bevel(image, bough, ("forest", "moss", "green"))
    return image


def _bearskin() -> Sprite:
    image = blank(48, 32)
    fur = oval(image, 25, 16, 16, 9) | oval(image, 7, 16, 6, 5) | oval(image, 42, 16, 3, 2)
    for x, y in ((14, 6), (14, 26), (36, 6), (36, 26)):
        fur |= oval(image, x, y, 4, 5)
    paint(image, grow(fur), "umber")
    bevel(image, fur, ("gray", "silver", "white"))
    paint(image, fur & (speckle(24, 32, 3).repeat(2, axis=1) < 0.1), "gray")
    paste(image, draw("....gg ...k.. k..... k..... ...k.. ....gg"), 1, 13)
    return image


def sprites() -> dict[str, Sprite]:
    return {
        "floor": frames(lambda index: planks(index, ("umber", "brown", "rust"))),
        "floor2": frames(lambda index: bricks(index, ("night", "forest", "teal"), 16, 8)),
        "wall": frames(_logs),
        "rim": blank(2, 2, "peach"),
        "top": beams(PINE),
        "antlers": hung(symmetric(ANTLERS)),
        "window": hung(symmetric(SNOWY_WINDOW)),
        "bear": standing(symmetric(BEAR)),
        "bearskin": _bearskin(),
        "bunk": standing(_bunk()),
        "fir": standing(_fir()),
        "hearth": moving(_hearth),
        "hound": strip(inked(each) for each in panels(HOUND)),
        "rocker": moving(_rocker),
        "table": standing(_table()),
        "woodpile": standing(_woodpile()),
    }
