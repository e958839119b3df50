"""The icons of the arcade's upgrades, and the planets of its routes."""

import math

import numpy as np

from tools.art.invaders.bosses import EMBER, LEAF, VIOLET
from tools.art.kit import (
    Sprite,
    blank,
    clouds,
    coords,
    distance,
    dither,
    grid,
    ink,
    mirror,
    outline,
    paint,
    paste,
    rim,
    sphere_light,
    strip,
)

LEGEND = {
    "w": "white",
    "s": "silver",
    "g": "gray",
    "c": "cyan",
    "b": "blue",
    "y": "yellow",
    "o": "orange",
    "r": "red",
    "p": "pink",
    "m": "mint",
    "G": "green",
    "u": "rust",
}
# The badge shows the kind: chains, weapons, defence or score.
BADGES = {
    "chain": ("plum", "purple"),
    "weapon": ("navy", "blue"),
    "defence": ("forest", "moss"),
    "score": ("maroon", "crimson"),
}
# A picture of 6 columns is the left half of one that is symmetric.
ICONS = {
    "diagonal": (
        "chain",
        "ppp... ppp... ppp... ...w.. ....yy ....yy ....yy ....yy ...w.. ppp... ppp... ppp...",
    ),
    "fuse": (
        "chain",
        """........y.y. .........w.. .......sy.y. ......s..... .....ss..... ...pppp..... ..pwpppp....
        .pwpppppp... .ppppppppp.. .pppppppp... ..pppppp.... ...pppp.....""",
    ),
    "arc": ("chain", "...... ....ww ..wwcc .wcc.. .wc... .w.... ...... pppp.. pwpp.. pppp.g pppp.. ......"),
    "ricochet": (
        "weapon",
        """...wwww...ss ...ww.....sg ...w.c....sg ...w..c...sg .......c.ysg ........ywsg .......c.ysg
        ......c...sg .....c....sg ....c.....sg ...c......sg ..c.......sg""",
    ),
    "twin": ("weapon", "..w... .wwc.. .wwc.. ..c... ..c... ...... .sss.. .wsg.. .wsg.. .wsgss wwssgg sggggg"),
    "rails": (
        "weapon",
        ".....w ....ww .s..cw .s...c .sy..c .s.y.c .s...c .sy..b .s.y.b .s...b sss... ggg...",
    ),
    "drone": (
        "weapon",
        ".....y .....y ...... s....w s...wc ss.wcc sssscb ssggbb sg..gg g..... .....c .....c",
    ),
    "nova": (
        "defence",
        ".....w .y...w ..y..y ...y.. ....ww wwy.ww wwy.ww ....ww ...y.. ..y..y .y...w .....w",
    ),
    "deflector": (
        "defence",
        "....ww wwwwcc wccccc wcbbbb wcbbbw wcbbww wcbbbw .wcbbb .wccbb ..wccb ...wwc .....w",
    ),
    "engine": (
        "defence",
        "...wws ..wssg ..wsgg .sssgg ...... ..oyww ..oyww ..ooyw ...oyy ...roy ....ro .....r",
    ),
    "spare": (
        "defence",
        ".....w .....w ....wc ....wb ..y.ws .wowss wwosgg ws..cc ...... .....m ....mm .....m",
    ),
    "repair": (
        "defence",
        """.......www.. ......wws... ......ws...w ......wss.ws .....wwsssss ....wwsgggg. ...wwsg.....
        ..wwsg...... .wwsg....... wwsg........ wsg......... .g..........""",
    ),
    "magnet": (
        "score",
        "..y..y ...... www... sss... rrr... prr... prr... prr... prrr.. .prrrr ..rrrr ....rr",
    ),
    "hot_start": (
        "score",
        ".....r ....rr .r..ro .r.rro .rrroo rrrooy rrooyy rooyyw rooyww .royww .rroyy ...rro",
    ),
    "overdrive": (
        "score",
        "ssssss .w.... .wyyyy ..wyyy ...wyy ....wy ....wo ...w.o ..w..o .w..yy .wyyyy ssssss",
    ),
    "bounty": (
        "score",
        "....yy ..yyww .ywooo .yooou ywoouu yoouuy yoouuy yooouu .yooou .yyooo ..uyyy ....uu",
    ),
}
# The colours of each, and the height of its bands.
PLANETS = {
    "ember": (("black", *EMBER), 7.0),
    "tangle": (("black", *LEAF[:4]), 6.0),
    "hive": (("black", *VIOLET), 4.0),
    "storm": (("night", "navy", "indigo", "slate", "silver", "white"), 2.5),
}


def icon(name: str) -> Sprite:
    kind, text = ICONS[name]
    dark, light = BADGES[kind]
    body = distance(16, 16) < 10.2
    badge = blank(16, 16)
    paint(badge, body, dark)
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        paint(badge, rim(body, dx, dy), light)
    picture = grid(text, LEGEND)
    paste(badge, mirror(picture) if picture.shape[1] == 6 else picture, 2, 2)
    return badge


def planet(name: str, frame: int) -> Sprite:
    ramp, bands = PLANETS[name]
    x, y = coords(52, 52)
    turn = frame * math.tau / 4
    marks = clouds(x / 11 + math.cos(turn) * 0.15, (y + x * 0.3) / bands + math.sin(turn) * 0.15, len(name))
    light = (sphere_light(52, 52, (26, 26), 19) * 0.5 + 0.45) * (0.1 + 1.7 * marks)
    image = blank(52, 52)
    globe = distance(52, 52) < 19
    image[globe] = dither(light, ramp, 0.6)[globe]
    if name in ("hive", "storm"):
        tilt = y - 26 + (x - 26) * (0.3 if name == "storm" else -0.3)
        ring = abs(np.hypot(x - 26, tilt * 3.4) - 23) < 2
        paint(image, ring & ((tilt > 0) | ~ink(image)), "gold" if name == "hive" else "cyan")
    return outline(image)


def sprites() -> dict[str, Sprite]:
    return {f"upgrades/{name}": icon(name) for name in ICONS} | {
        f"planet_{name}": strip(planet(name, frame) for frame in range(4)) for name in PLANETS
    }
