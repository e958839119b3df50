"""Grandma's tools, the cat and the small markers."""

import numpy as np

from tools.art.haunt.pen import draw, inked, oval, panels
from tools.art.kit import Sprite, blank, coords, paint, paste, strip

BROOM = """
    ..ht.. ..ht.. ..tb.. ..hb.. ..hb.. ..tb.. ..tb.. ..hb.. ..tb.. ..tb..
    ..tb.. .yGGo. .rrcc. .yGGo. yyGyGo yGyGoo yGyGGo yGyoGo yoGoGR G.Go.R
"""
SHAKER = "..wl.. .wsls. .llgg. .gsss. .CwCT. CwwwlT wwrrwl wwrcll wwwwll .Clll."
# Every heap fills the middle four pixels of each edge, so any two meet.
SALT = """
    ..wwwl.. .lwwww.w ..wwwl.. w.lwww..
    .wwwwwl. .wwwwwl. .wwwlww. .wwwwwl.
    wwwwlwww wwlwwwww wwwwwwww wwwwwlww
    wwwwwwww wwwwwwlw wlwwwwww wwlwwwww
    wlwwwwlw wwwwlwww wwwwwlww wwwwwwwl
    llwwwlll lllwwwll llwlwwll llwwlwll
    .gllwlg. .glwllg. .gllwlg. .glwwlg.
    w.llll.. ..llll.. ..llll.l ..llll..
"""
TWINKLE = """
    ....... ...G... ...y... ...G...
    ...G... ...y... ..GeG.. ..GyG..
    ..GeG.. ..yey.. .GeweG. .GyeyG.
    .GeweG. GyeweyG yewwwey GyeweyG
    ..GeG.. ..yey.. .GeweG. .GyeyG.
    ...G... ...y... ..GeG.. ..GyG..
    ....... ...G... ...y... ...G...
"""
HEART = "rr.rr warrr rrrrc .rrc. ..c.."
# Breathing out, breathing in, and awake with the tail either way.
CAT = """
    .............. .............. .o...o......o. .o...o.....o..
    .............. .............. .oa.ao......Ro .oa.ao....oR..
    .............. .............. oGoRooo......o oGoRooo...o...
    .o...o........ .o...o.GoRo... okoookoo.....R ooooooo...oR..
    .oa.ao.GoRo... .oa.aoGRooRo.. oNoooNo.GoRooo kokokok.GoRoo.
    oGoRooRRooRoo. oGoRooRRooRoo. oeeaeeoRRooRo. oeeaeeoRRooRo.
    oooooooRooRoRo oooooooRooRoRo .eeeeeRoRooRoR .eeceeRoRooRoR
    kkoookkRoooooR kkoookkRoooooR .oeeeoooooooRR .oeeeoooooooRR
    oeeaeeRRRRRRoR oeeaeeRRRRRRoR .oeeooRooooRRR .oeeooRooooRRR
    .eeeeReeoRooR. .eeeeReeoRooR. .eeReeRReeRRR. .eeReeRReeRRR.
"""
SNORE = "llll ..l. .l.. llll"


def broom() -> Sprite:
    return inked(draw(BROOM))


def salt_shaker() -> Sprite:
    return inked(draw(SHAKER))


def salt() -> Sprite:
    return strip(panels(SALT))


def heart() -> Sprite:
    return inked(draw(HEART), "maroon")


def objective() -> Sprite:
    return strip(inked(frame, "umber") for frame in panels(TWINKLE))


def shadow() -> Sprite:
    image = blank(12, 5)
    paint(image, oval(image, 6, 2.5, 6.2, 2.7), "black", 70)
    paint(image, oval(image, 6, 2.5, 4.6, 1.7), "black", 120)
    return image


def cat() -> Sprite:
    low, high, awake, pleased = (inked(frame) for frame in panels(CAT))
    asleep = [high, high, low.copy(), low.copy()]
    for frame, left in zip(asleep[2:], (11, 12), strict=True):
        paste(frame, draw(SNORE), left, 0)
    return strip([*asleep, awake, pleased])


def swoosh() -> Sprite:
    """A crescent that sweeps from top to bottom, thickest just behind its leading edge."""
    x, y = coords(32, 32)
    across, down = x / 30, (y - 16) / 15.8
    reach, angle = np.hypot(across, down), np.arctan2(down, across)
    frames = []
    for start, end, weight in ((-1.45, -0.2, 0.3), (-1.45, 0.8, 0.42), (-0.8, 1.4, 0.36), (0.3, 1.5, 0.14)):
        along = (angle - start) / (end - start)
        depth = weight * np.clip(np.minimum(along * 1.3, (1 - along) * 6), 0, 1)
        frame = blank(32, 32)
        for share, alpha in ((1.35, 70), (0.95, 160), (0.6, 255)):
            paint(frame, (reach < 1) & (reach > 1 - depth * share), "white", alpha)
        frames.append(frame)
    return strip(frames)
