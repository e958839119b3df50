"""The arcade's other two ships and their shots, which point right and stay in cool colours."""

import numpy as np

from tools.art.barrage import player
from tools.art.barrage.legend import pixels
from tools.art.kit import Sprite, blank, coords, dither, paint, recolor

HORNET = """
    ........y....O........
    .e......y....O......Y.
    .yY......y..O......YO.
    .yYY.....eyYO.....YOO.
    .YyYY....yTTO....OYOU.
    ..yYk...yTwcTO...kYO..
    ...Ykc..yTccTO..ckO...
    ...Ykcc.yYTTOO.cckO...
    ...yYwccdkkkkdccbOO...
    ....YwwceyyYYOccbO....
    ....yYwcyyYYOOcbOU....
    .....YYdkkkkkkdOU.....
    ......YdeyyYYOdU......
    .....cwdyyYYOOdcb.....
    ....cwc.kkkkkk.cbb....
    ....cc..gyYYOd..bb....
    ........d.yO.d........
    ..........ws..........
    ..........w...........
"""
ANVIL = """
    ..........ws..........
    ....ws....sg....sg....
    ....sg...wwsg...gd....
    ....sg..wwssgg..gd....
    ...wssg.wcccTg.sggd...
    ...cTTTwwcBBTggTTTB...
    .wwwsssdwBwcBgdsssggg.
    wcccccTdwBccBgdcTTTTTd
    wcTTTTTdwBcbBgdTTTTTBd
    wcTYYTTdwsBBggdTTYOTBd
    wcTYOTTdwsssggdTTOOTBd
    wcTTTTTdcTTTTBdTTTTTBd
    wcTTTTBdwsssggdTTTTBBd
    sgBBBBBdYkYkYkdBBBBBdd
    .sgsgsgdsssgggdgdgdgd.
    .sgsgsgdsgggdddgdgdgd.
    ..gddddigdddddiddddi..
    ...dii..dii.iid.iid...
    ......................
"""
SHOTS = {
    "dart": ".TT..c...... BBTTTccwwwwc .TT..c......",
    "stinger": """
        ..TT............
        ...Tcc...cc.....
        BBTTcwcccwwcc...
        TTccwwwwwwwwwwwc
        BBTTcwcccwwcc...
        ...Tcc...cc.....
        ..TT............
    """,
    "slug": "....BBbb.. .BBBbbccb. BBbbbcwwcb BBbbbcwwcb .BBBbbccb. ....BBbb..",
}


def _shell() -> Sprite:
    """A ball of light with a short tail."""
    x, y = coords(24, 16)
    tail = np.clip(1 - np.hypot((x - 16) / 17, (y - 8) / 7), 0, 1)
    image = dither(tail * 1.4, [None, "ocean", "blue"], 0.4)
    for radius, color in ((7.5, "blue"), (6, "cyan"), (3.5, "white")):
        paint(image, np.hypot(x - 16, y - 8) < radius, color)
    return image


def _crescent() -> Sprite:
    x, y = coords(10, 22)
    image = blank(10, 22)
    outer = np.hypot(x + 5, y - 11) < 14
    for back, color in ((11, "ocean"), (9, "blue"), (7, "cyan")):
        paint(image, outer & (np.hypot(x + back, y - 11) > 14.5), color)
    return image


def sprites() -> dict[str, Sprite]:
    hulls = {
        "ship": player.ship(),
        "hornet": recolor(player.ship(HORNET), {"ocean": "teal"}),
        "anvil": player.ship(ANVIL),
    }
    return {
        **{name: pixels(text) for name, text in SHOTS.items()},
        # The middle row of a hull flies level.
        **{f"icon_{name}": np.vsplit(sheet, 3)[1] for name, sheet in hulls.items()},
        "anvil": hulls["anvil"],
        "crescent": _crescent(),
        "hornet": hulls["hornet"],
        "shell": _shell(),
    }
