"""The creatures and things of examples/leap: a fox on a summer morning."""

import numpy as np

from tools.art.kit import Sprite, blank, coords, distance, dither, grid, outline, paint, paste, strip
from tools.art.lettering import word

LEGEND = {
    "k": "black", "u": "umber", "r": "rust", "o": "orange", "g": "gold", "y": "yellow", "c": "cream",
    "w": "white", "p": "plum", "P": "purple", "m": "magenta", "n": "pink", "B": "blue", "O": "ocean",
    "a": "cyan", "S": "silver", "l": "slate", "e": "peach", "b": "brown",
}  # fmt: skip
HEAD = """
    .u.......u.....
    .uu.....uu.....
    .oeo...oeo.....
    .oeoo.ooeo.....
    .oooogggooo....
    rooogggggooo...
    roooookoookoo..
    roooookoookoook
    ccooooooocccccc
    .ccccoocccccc..
    ...cccccccc....
"""
TORSO = "BBBBaaBB .OBBBBO. .roocco. .roocco. .rooccr. ..rrrr.."
TAILS = [
    ".cc..... cccc.... cccoo... .cooo... .roooo.. ..roooo. ...rrroo",
    "........ cc...... cccoo... ccoooo.. .cooooo. ..rroooo ....rrr.",
    "........ ........ ........ .ccooo.. cccooooo .ccooooo ...rrr..",
    "........ ........ ........ ....oooo ..oooooo .ccooor. ccccr...",
]
SCARVES = ["..BB .BO. .O..", "BB.BB .OBO. .....", "..BBB BBO.. O...."]
LEGS = {
    "stand": "...ro..ro... ...ro..ro... ...uuu.uuu..",
    "reach": "..rro..ooo.. uur......ouu u...........",
    "land": "..rro..oo... .ur.....o... .u......uu..",
    "pass": "...rroo..... ..uu.oo..... .....uuu....",
    "push": "...oo.rrr... ..oo....uu.. ..uu........",
    "dangle": "..ro....ro.. .ro......ro. .uu......uu.",
}
# Legs, tail, scarf, and how far the body sinks.
POSES = [
    ("stand", 0, 0, 0), ("stand", 0, 0, 1), ("stand", 1, 0, 1), ("stand", 1, 0, 0),
    ("reach", 2, 1, -1), ("land", 1, 2, 0), ("pass", 2, 1, 1), ("push", 3, 2, 0),
    ("push", 3, 0, -1), ("dangle", 0, 1, -1),
]  # fmt: skip
SHELL = """
    .....PPPPP........
    ...PmnnmPPPP......
    ..PmnmmPPpPPP...w.
    .PPmmPPPPPPPPp..w.
    .PPPPPpPPPPPpllww.
    PPpPPPPPPpPPllwkl.
    PPPPPPPPPPPpllwkll
    pPPPPPPPPPppllllll
    .ppppppppppp.llll.
"""
FEET = ["..u...u...u... .u...u...u....", "..u...u...u... ..u...u...u...", "..u...u...u... ...u...u...u.."]
WASP = """
    ....yyuyy..ggg..
    ..uyyuuyyuggwwg.
    .uuygguggugwkwkg
    wuugguugguggggg.
    ..uoouuoo..ooo..
    ....ouu..u.u....
"""
WINGS = [
    ".ww..w. waaw.aw .waawa. ..wSw..",
    "....... www.... waaww.w .wwSww.",
    "....... ....... .wwww.. waaSaw.",
]
LANTERN = "...uu... ..ubbu.. .ubbbbu. uuuuuuuu .u1221u. .u2332u. .u2332u. .u1221u. uuuuuuuu ..ubbu.."
GOLD = ("brown", "rust", "orange", "gold", "cream")


def _part(text: str) -> Sprite:
    return grid(text, LEGEND)


def fox() -> Sprite:
    """Four frames at rest, four running, one rising and one falling."""
    frames = []
    for legs, tail, scarf, sink in POSES:
        frame = blank(28, 24)
        paste(frame, _part(TAILS[tail]), 3, 12 + sink)
        paste(frame, _part(LEGS[legs]), 8, 20 + min(sink, 0))
        paste(frame, _part(SCARVES[scarf]), 6, 13 + sink)
        paste(frame, _part(TORSO), 10, 14 + sink)
        paste(frame, _part(HEAD), 8, 3 + sink)
        frames.append(outline(frame, "umber"))
    return strip(frames)


def beetle() -> Sprite:
    frames = []
    for step, feet in enumerate((0, 1, 2, 1)):
        frame = blank(20, 14)
        paste(frame, _part(SHELL), 1, 2 + step % 2)
        frame = outline(frame, "night")
        paste(frame, _part(FEET[feet]), 2, 12)
        frames.append(frame)
    return strip(frames)


def wasp() -> Sprite:
    frames = []
    for wings in (0, 1, 2, 1):
        frame = blank(18, 14)
        paste(frame, _part(WINGS[wings]), 5, 2)
        paste(frame, _part(WASP), 1, 6)
        frames.append(outline(frame, "umber"))
    return strip(frames)


def coin() -> Sprite:
    x, y = coords(14, 14)
    frames = []
    for half in (5.6, 4.6, 3.0, 1.2, 3.0, 4.6):
        reach = np.hypot((x - 7) / half, (y - 7) / 5.8)
        frame = dither(1.3 - (x + y) / 18, ["orange", "gold", "yellow", "cream"], 0)
        paint(frame, reach < 0.68, "gold")
        paint(frame, (abs(x - 7) < 1) & (abs(y - 7) < 2.5) & (half > 2), "rust")
        paint(frame, (abs(x - 6.5) < 0.5) & (abs(y - 7) < 2.5) & (half > 2), "cream")
        frame[reach > 1] = 0
        frames.append(outline(frame, "brown"))
    return strip(frames)


def mushroom() -> Sprite:
    """At rest, squashed, stretched, and nearly at rest."""
    x, y = coords(30, 22)
    frames = []
    for half, rim_at, tall in ((11, 15, 9), (14, 18, 6), (9, 12, 11), (12, 16, 8)):
        frame = blank(30, 22)
        paint(frame, (abs(x - 15) < 4) & (y > rim_at), "cream")
        paint(frame, (abs(x - 15) < 4) & (y > rim_at) & ((x > 17) | (y < rim_at + 2)), "peach")
        across = (x - 15) / half
        up = (rim_at - y) / tall
        cap = (np.hypot(across, up) < 1) & (up > 0)
        frame[cap] = dither(0.35 + up * 0.6 - across * 0.3, ["crimson", "red", "red", "salmon"], 0.3)[cap]
        for spot in ((-0.55, 0.35), (0.05, 0.68), (0.55, 0.3)):
            paint(frame, cap & (np.hypot(across - spot[0], up - spot[1]) < 0.19), "white")
        frames.append(outline(frame, "umber"))
    return strip(frames)


def lantern() -> Sprite:
    """Unlit, and then two frames lit."""
    frames = []
    for glass in (("navy", "indigo", "slate"), ("orange", "yellow", "white"), ("gold", "yellow", "cream")):
        frame = blank(16, 32)
        paint(frame, np.s_[10:32, 6:10], "umber")
        paint(frame, np.s_[10:32, 7:8], "tan")
        paint(frame, np.s_[10:32, 8:9], "brown")
        paste(frame, grid(LANTERN, {**LEGEND, **dict(zip("123", glass, strict=True))}), 4, 2)
        frames.append(frame)
    return strip(frames)


def flag() -> Sprite:
    x, y = coords(56, 64)
    frames = []
    for step in range(6):
        frame = blank(56, 64)
        wave = np.sin((x - 29) / 4 - step * np.pi / 3)
        down = y - 9 - wave * np.minimum((x - 29) / 10, 1.6)
        cloth = (x > 29) & (x < 53) & (down > 0) & (down < 16)
        paint(frame, cloth, "red")
        paint(frame, cloth & (wave > 0.5), "crimson")
        paint(frame, cloth & (abs(x - 40) + abs(down - 8) < 5), "cream")
        paint(frame, np.s_[6:64, 27:28], "white")
        paint(frame, np.s_[6:64, 28:29], "gray")
        paint(frame, distance(56, 64, (28, 4.5)) < 3, "gold")
        paint(frame, np.s_[59:64, 23:33], "gray")
        paint(frame, np.s_[59:60, 23:33], "silver")
        frames.append(outline(frame, "umber"))
    return strip(frames)


def raft() -> Sprite:
    """Logs that a propeller holds up."""
    x, y = coords(50, 20)
    frames = []
    for blade in (9, 6, 2, 6):
        frame = blank(50, 20)
        paint(frame, (abs(x - 25) < 1) & (y > 9) & (y < 16), "gray")
        paint(frame, (abs(x - 25) < 5) & (y > 8) & (y < 12), "slate")
        paint(frame, (abs(x - 25) < blade) & (abs(y - 16) < 1), "white")
        log = np.hypot(np.maximum(abs(x - 25) - 21, 0), y - 5) < 4
        frame[log] = dither(1.1 - y / 9, ["brown", "tan", "tan", "peach"], 0.2)[log]
        paint(frame, log & (np.sin(x / 3 + 2 * y) > 0.9) & (y > 3), "brown")
        paint(frame, log & (abs(abs(x - 25) - 15) < 1.5), "gold")
        frames.append(outline(frame, "umber"))
    return strip(frames)


def puff() -> Sprite:
    frames = [blank(8, 8) for _ in range(4)]
    for frame, radius in zip(frames, (3.6, 3.0, 2.2, 1.2), strict=True):
        paint(frame, distance(8, 8) < radius, "white")
    return strip(frames)


def sprites() -> dict[str, Sprite]:
    drawn = {draw.__name__: draw() for draw in (fox, beetle, wasp, coin, mushroom, lantern, flag, raft, puff)}
    return {**drawn, "logo": word("LEAP", [GOLD], 4, lifts=(0, 10, 15, 7))}
