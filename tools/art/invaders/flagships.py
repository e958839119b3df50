"""The hulls of the arcade's flagships, and the coloured parts that cover them."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from tools.art.invaders.bosses import EMBER, FLESH, LEAF, SEA, STEEL, VIOLET, ball, lay, plates
from tools.art.invaders.specialists import TONES
from tools.art.kit import (
    Mask,
    Sprite,
    blank,
    coords,
    dither,
    grid,
    outline,
    paint,
    paste,
    polygon,
    rim,
    strip,
)

ICE = ("navy", "indigo", "slate", "silver", "white", "white")
IRON = ("black", "night", "navy", "indigo", "slate", "gray")
BONE = ("umber", "brown", "tan", "peach", "cream")
PART = (22, 18)
# Each colour has its own mark, so that no part relies on colour alone.
MARKS = {
    "blue": ".xxxx. xx..xx x....x x....x xx..xx .xxxx.",
    "red": "xx..xx .xxxx. ..xx.. ..xx.. .xxxx. xx..xx",
    "green": "..xx.. ..xx.. .xxxx. .xxxx. xxxxxx xxxxxx",
    "yellow": "xxxxxx xxxxxx ...... ...... xxxxxx xxxxxx",
}
OUTLINES: dict[str, list[tuple[float, float]]] = {
    "crystal": [(11, 0), (21, 6), (18, 13), (11, 18), (4, 13), (1, 6)],
    "plate": [(3, 1), (19, 1), (21, 3), (21, 15), (19, 17), (3, 17), (1, 15), (1, 3)],
    "scale": [(1, 3), (6, 1), (16, 1), (21, 3), (21, 10), (17, 15), (11, 17.5), (5, 15), (1, 10)],
    "cell": [(6, 1), (16, 1), (21.5, 9), (16, 17), (6, 17), (0.5, 9)],
    "turret": [(3, 1), (19, 1), (21, 6), (17, 12), (5, 12), (1, 6)],
}


def _shape(style: str) -> Mask:
    return polygon(*PART, OUTLINES[style]) & polygon(*PART, [(1, 1), (21, 1), (21, 17), (1, 17)])


def part(style: str, color: str, frame: int) -> Sprite:
    darkest, dark, middle, light = TONES[color]
    x, y = coords(*PART)
    shape = _shape(style)
    image = blank(*PART)
    if style == "turret":
        for left in (6, 13):
            recoil = (frame + left) % 2
            paint(image, np.s_[10 : 17 - recoil, left : left + 3], "slate")
            paint(image, np.s_[10 : 17 - recoil, left], "white")
    body = dither(1 - (x * 0.35 + y) / 24, (dark, middle, middle, light), 0.4)
    paint(body, rim(shape, 1, 1) | rim(shape, 0, 1), darkest)
    paint(body, rim(shape, -1, -1), "white" if style == "turret" else light)
    paint(body, abs(x + y - 4 - frame * 12) < 1.2, "white" if style == "crystal" else light)
    image[shape] = body[shape]
    paste(image, grid(MARKS[color], {"x": darkest}), 8, 3 if style == "turret" else 6)
    return outline(image)


def socket(style: str, color: str) -> Sprite:
    """What is left where a part has broken."""
    image = blank(*PART)
    shape = _shape(style)
    paint(image, shape, "black", 140)
    paint(image, rim(shape, 1, 0) | rim(shape, -1, 0) | rim(shape, 0, 1) | rim(shape, 0, -1), color)
    return image


def vertebra() -> Sprite:
    image = blank(*PART)
    ball(image, 11, 9, 2, 8, BONE[:4])
    for x in (4, 18, 11):
        ball(image, x, 9, 3.6, 2.4 + (x == 11), BONE)
    return outline(image)


def _shard(image: Sprite, root: float, top: float, width: float, lean: float, ramp: Sequence[str]) -> None:
    """A crystal with a lit and a shaded face, and its mirror image."""
    height, span = image.shape[:2]
    _, ys = coords(span, height)
    for side in (-1, 1):
        foot = span / 2 + side * root
        tip = (foot + side * lean, top)
        shoulder = foot + side * lean * 0.7
        left = [(foot - width * 0.6, height - 6), (shoulder - width, top + width * 1.5), tip]
        right = [(shoulder + width, top + width * 1.5), (foot + width * 0.6, height - 6)]
        mask = polygon(span, height, [*left, *right])
        lit = polygon(span, height, [*left, (foot, height - 6)])
        lay(image, dither(0.55 + 0.4 * lit - 0.5 * (ys - top) / (height - top), ramp, 0.5), mask)


def prism(frame: int) -> Sprite:
    """A crown of ice round a turning jewel."""
    image = blank(204, 60)
    for root, top, width, lean in ((84, 28, 6, 13), (70, 17, 8, 14), (52, 13, 8, 11), (34, 3, 9, 8)):
        _shard(image, root, top, width, lean, SEA if width == 8 else ICE)
    _shard(image, 13, 1, 10, 2, SEA)
    plates(image, [(14, 46), (96, 46), (100, 50), (92, 58), (14, 58)], ICE[:5])
    plates(image, [(0, 17), (25, 38), (19, 58), (0, 58)], IRON[1:])
    xs, ys = coords(204, 60)
    jewel = abs(xs - 102) / 15 + abs(ys - 41) / 17 < 1
    facet = (np.floor(np.arctan2(ys - 41, xs - 102) / math.pi * 4) - frame) % 4
    body = dither(0.45 + facet / 5.5, (*VIOLET, "white"), 0)
    paint(body, abs(xs - 102) / 5 + abs(ys - 41) / 6 < 1, "white")
    lay(image, body, jewel)
    return outline(image)


def dreadnought(frame: int) -> Sprite:
    """A battleship, seen from its bow, with the reactor in its keel."""
    image = blank(228, 60)
    for x in (42, 62, 84):
        top = 6 + x // 5
        flame = (0, 3, 5, 2)[(frame + x) % 4]
        plates(image, [(x - 4, top + 2), (x, top - 7 - flame), (x + 4, top + 2)], (*EMBER[1:], "white"))
        plates(image, [(x - 6, top), (x + 6, top), (x + 8, 40), (x - 8, 40)], STEEL)
    plates(image, [(0, 28), (70, 31), (104, 38), (112, 30), (112, 50), (104, 58), (0, 58)], STEEL[:5])
    plates(image, [(26, 38), (98, 44), (96, 48), (26, 44)], FLESH)
    plates(image, [(12, 1), (14, 1), (15, 14), (11, 14)], STEEL)
    plates(image, [(0, 8), (20, 8), (30, 18), (24, 34), (0, 34)], STEEL)
    for light in range(-3, 4):
        color = "cream" if abs(light) == frame else "orange"
        paint(image, np.s_[16:20, 112 + light * 6 : 116 + light * 6], color)
    for light in (*range(16, 90, 8), *range(138, 212, 8)):
        paint(image, np.s_[51:53, light : light + 3], "gold" if (light // 8 + frame) % 4 else "rust")
    ball(image, 114, 42, 19, 16, IRON)
    pulse = (0, 1, 2, 1)[frame]
    ball(image, 114, 43, 11 + pulse, 10 + pulse, (*EMBER[1:], "white"))
    return outline(image)


def hatch() -> Sprite:
    image = blank(40, 30)
    plates(image, [(0, 1), (12, 1), (19, 9), (19, 21), (12, 29), (0, 29)], STEEL)
    x, y = coords(40, 30)
    band = (abs(y - 15) < 4) & (abs(x - 20) < 17)
    paint(image, band, "black")
    paint(image, band & ((abs(x - 20) + y) % 8 < 4), "gold")
    return outline(image)


def serpent(frame: int) -> Sprite:
    """One of its two heads, which looks down."""
    image = blank(52, 68)
    gape = (0, 2, 5, 2)[frame]
    flare = gape / 2
    plates(image, [(4, 18), (13, 1), (15, 12), (23 + flare, 8), (20, 21), (25, 27), (14, 36)], VIOLET[1:])
    plates(image, [(0, 48), (1.5, 48), (1.5, 57 + gape), (5, 62 + gape), (0, 59 + gape)], FLESH[1:])
    ball(image, 26, 44 + gape, 10, 9, FLESH[:3])
    plates(image, [(4, 42), (9, 40), (7, 56)], ("silver", "white", "white", "white"))
    ball(image, 26, 26, 17, 15, LEAF[:4])
    ball(image, 26, 38, 11, 8, LEAF[:4])
    plates(image, [(0, 8), (4, 17), (3, 30), (0, 36)], BONE)
    plates(image, [(4, 30), (15, 21), (14, 29), (8, 33)], ("orange", "gold", "yellow", "cream"))
    for x in (15, 36):
        paint(image, np.s_[26:31, x], "black")
    for x in (22, 29):
        paint(image, np.s_[40:42, x], "black")
    return outline(image)


def comb(frame: int) -> Sprite:
    """The wax that the queen's cells hang from."""
    image = blank(204, 34)
    for step in (4, 3, 2, 1, 0):
        for side in (-1, 1):
            x = 102 + side * (26 + step * 16)
            y = 17 + step * 1.5
            ball(image, x, y, 11, 14 - step * 1.6, BONE[:4])
            glow = EMBER[2:] if (step + frame) % 4 == 0 else EMBER[:3]
            ball(image, x, y, 5, 7 - step * 0.8, glow)
    return outline(image)


def sprites() -> dict[str, Sprite]:
    hulls: tuple[Callable[[int], Sprite], ...] = (prism, dreadnought, serpent, comb)
    return (
        {draw.__name__: strip(map(draw, range(4))) for draw in hulls}
        | {
            f"parts/{style}_{color}": strip(part(style, color, frame) for frame in range(4))
            for style in OUTLINES
            for color in MARKS
        }
        | {
            "parts/crystal_socket": socket("crystal", "teal"),
            "parts/plate_socket": socket("plate", "slate"),
            "parts/cell_socket": socket("cell", "brown"),
            "parts/vertebra": vertebra(),
            "parts/hatch": hatch(),
        }
    )
