"""What the seven nights add: five ghosts, doors, keys, lamps, and the pictures of upgrades."""

import numpy as np

from tools.art.haunt.pen import bevel, box, draw, inked, oval, panels, placed
from tools.art.kit import Sprite, blank, coords, mirror, paint, paste, strip

# The left half of each ghost.
WRAITH = """
    .......w ......ww .....wwN ....wwNN ....wNkk ...wNkkk ...wNkrr ...wNkry ...wNNkk ..wwNNkk .wwNNNNk
    lwNNwNNN wlNTwNNN l.TTwNNT ...TNNTT ...TNTTT ...TNT.T ...TT..T ...T...T
"""
KNIGHT = """
    ......rr .....rrc ......cc ....llll ...lwwll ...lwlll ...lkkkk ...lkCCk ...lkkkk ...glglg ....gggg
    .llgsggg lwlglwll lllglwlG .gsgllll .gs.glll .ll.sGGG ....glgs ....gg.s ...llg..
"""
BLOB = """
    .......EEE .....EENNN ....ENNwNN ...ENwwNEE ..EENNEEEE ..EEwwwEEE .EEEwkkEEE .EEEwkkEEw .EEEEEEEEk
    .EEEEEEEEE MEEEkEEEEE MEEEEkkkkk MMEEEEkaaa MMMEEEEEEE .MMMMEMMME ..fMf.fMf.
"""
WISP = """
    ...o... ....o.. ...o... ..o....
    ..oo... ...oo.. ...oo.. ..oo...
    ..oGo.. ..oGo.o o.oGo.. ..oGo..
    .oGyGo. .oGyGo. .oGyGo. .oGyGo.
    oGyeyGo oGyeyGo oGyeyGo oGyeyGo
    oGkekGo oGkekGo oGkekGo oGkekGo
    oGeeeGo oGeeeGo oGekeGo oGekeGo
    .oGGGo. .oGGGo. .oGGGo. .oGGGo.
"""
SHIELD = "GGGGGGGG GBBwwOOG GBBwwOOG GwwwwllG GBBwlOOG GBBwlOOG .GBwlOG. ..GwlG.. ...GG..."
KEY = ".www........ wl.lw....... w...wwwwwwww wl.lwlllwlwl .lll....w.w."
LOCK = "..www.. .w...w. .w...w. wwwwwww wwwkwwl wwwkwwl wllllll"
GLASS_KEY = "...w... ..www.. .wwkww. wwkkkwl .wwkwl. ..wwl.. ...w... ...w... ...www. ...w... ...www."
GLASS_LOCK = "....w.... ...www... ..wwwww.. .wwwkwww. wwwkkkwwl .wwwkwwl. ..wwwwl.. ...wwl... ....l...."
LAMP = """
    ...GGG... ...GGG...
    ..G...G.. ..G...G..
    ..RGGGR.. ..RGGGR..
    .RGGGGGR. .RGGGGGR.
    .GiivvvG. .GyyeyyG.
    .GivvvvG. .GyeweyG.
    .GvvsvvG. .GyeweyG.
    .GvvlvvG. .GoyeyoG.
    .RGGGGGR. .RGGGGGR.
    ...GGR... ...GGR...
    ....G.... ....G....
    ....G.... ....G....
    ....G.... ....G....
    ...GGR... ...GGR...
    ..GGRRR.. ..GGRRR..
"""
SLIPPER = (
    ".........ww... ........wwww.. K......KKwwKK. KK...KKKKKKKKK KKAAAKKKKKKKKA AKKKKKKKKKKKAA .tttttttttttt."
)
COCOA = """
    ..l..l.... ...l..l... ..l..l.... .......... wbbbbbbw..
    wwwwwwwlww wwrwrwwl.w wwrrrwwl.w wwwrwwwlww .wwwwll...
"""


def _swaying(half: str, from_row: int, color: str = "black") -> Sprite:
    """Four frames, in which a wave runs down its hem as it bobs."""
    body = np.pad(mirror(draw(half)), ((0, 0), (1, 1), (0, 0)))
    frames = []
    for index in range(4):
        frame = body.copy()
        for row in range(from_row, len(frame)):
            frame[row] = np.roll(frame[row], (0, 1, 0, -1)[(index + row // 2) % 4], axis=0)
        frames.append(placed(inked(frame, color), body.shape[1] + 2, len(body) + 4, 0, index // 2))
    return strip(frames)


def _door() -> Sprite:
    image = blank(32, 24, "umber")
    for left in (2, 16):
        bevel(image, box(image, left, 2, 14, 22), ("umber", "brown", "tan"))
        for top, height in ((5, 6), (13, 8)):
            bevel(image, box(image, left + 3, top, 8, height), ("tan", "brown", "umber"))
    paint(image, box(image, 0, 0, 32, 1), "tan")
    return image


def _door_side() -> Sprite:
    """The two leaves from above, between the posts of their frame."""
    image = blank(16, 32)
    paint(image, box(image, 2, 0, 12, 32), "umber")
    for top in (3, 16):
        bevel(image, box(image, 3, top, 10, 13), ("umber", "brown", "tan"))
        paint(image, box(image, 6, top + 2, 1, 9) | box(image, 9, top + 2, 1, 9), "umber")
    for top in (0, 29):
        bevel(image, box(image, 0, top, 16, 3), ("umber", "brown", "tan"))
    return image


def _lantern_light() -> Sprite:
    """White to be tinted, with a clear middle that closes in steps."""
    image = blank(128, 128, "white")
    x, y = coords(128, 128)
    share = np.clip((np.hypot(x - 64, y - 64) - 24) / 38, 0, 1)
    image[..., 3] = np.round(255 * np.ceil(share * 6) / 6)
    return image


def _moon() -> Sprite:
    image = blank(32, 32)
    paint(image, oval(image, 16, 16, 14, 14) & ~oval(image, 23, 12, 12, 12), "cream")
    paint(image, oval(image, 16, 16, 14, 14) & ~oval(image, 18, 14, 14, 14), "gold")
    paste(image, draw(".e. ewe .e."), 23, 9)
    return image


def sprites() -> dict[str, Sprite]:
    return {
        "blob": _swaying(BLOB, 10, "forest"),
        "cocoa": inked(draw(COCOA)),
        "door": _door(),
        "door_side": _door_side(),
        "glass_key": inked(draw(GLASS_KEY)),
        "glass_lock": inked(draw(GLASS_LOCK)),
        "key": inked(draw(KEY)),
        "knight": _swaying(KNIGHT, 17),
        "lantern": strip(inked(each) for each in panels(LAMP)),
        "lantern_light": _lantern_light(),
        "lock": inked(draw(LOCK)),
        "moon": _moon(),
        "shield": inked(draw(SHIELD)),
        "slipper": inked(draw(SLIPPER)),
        "wisp": strip(inked(each, "rust") for each in panels(WISP)),
        "wraith": _swaying(WRAITH, 13),
    }
