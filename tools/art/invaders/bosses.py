"""Three creatures and the arcade's saucer, built from lit shapes, in four frames each."""

import math
from collections.abc import Sequence

import numpy as np

from tools.art.kit import Mask, Sprite, blank, coords, dither, grow, outline, paint, polygon, rim, strip

WIDTH, HEIGHT = 104, 64
MIDDLE = WIDTH / 2
STEEL = ("navy", "indigo", "slate", "gray", "silver", "white")
FLESH = ("maroon", "crimson", "red", "salmon", "cream")
EMBER = ("umber", "rust", "orange", "gold", "cream")
SEA = ("navy", "ocean", "teal", "cyan", "white")
VIOLET = ("night", "plum", "purple", "magenta", "pink")
LEAF = ("forest", "moss", "green", "mint", "white")
LAMPS = ("red", "yellow", "green", "blue")


def lay(image: Sprite, part: Sprite, mask: Mask) -> None:
    paint(image, grow(mask), "black")
    image[mask] = part[mask]


def ball(image: Sprite, x: float, y: float, across: float, down: float, ramp: Sequence[str]) -> None:
    xs, ys = coords(image.shape[1], image.shape[0])
    u, v = (xs - x) / across, (ys - y) / down
    light = -0.45 * u - 0.6 * v + 0.55 * np.sqrt(np.clip(1 - u * u - v * v, 0, 1))
    lay(image, dither(light * 0.55 + 0.36, ramp, 0.5), u * u + v * v < 1)


def plates(image: Sprite, corners: Sequence[tuple[float, float]], ramp: Sequence[str]) -> None:
    """A bevelled plate and its mirror image, with x measured from the middle."""
    height, width = image.shape[:2]
    _, ys = coords(width, height)
    heights = [y for _, y in corners]
    for side in (-1, 1):
        mask = polygon(width, height, [(width / 2 + side * x, y) for x, y in corners])
        part = dither(0.66 - 0.5 * (ys - min(heights)) / (max(heights) - min(heights)), ramp, 0.5)
        paint(part, rim(mask, 1, 1), ramp[0])
        paint(part, rim(mask, 0, -1), ramp[-2])
        lay(image, part, mask)


def _eye(image: Sprite, x: float, y: float, radius: float, look: float, iris: Sequence[str]) -> None:
    ball(image, x, y, radius, radius * 0.85, ("gray", "silver", "white", "white"))
    ball(image, x + look, y + 1, radius * 0.55, radius * 0.55, iris)
    ball(image, x + look, y + 1, radius * 0.12, radius * 0.32, ("black", "black"))


def medusa(frame: int) -> Sprite:
    """The mother of the blue jellyfish."""
    image = blank(WIDTH, HEIGHT)
    turn = frame * math.pi / 2
    for arm, root in enumerate((-33, 33, -21, 21, -7, 7)):
        for joint in range(7, -1, -1):
            sway = math.sin(turn + joint * 0.8 + arm) * joint * 0.5 + root * joint * 0.03
            size = 4.4 - joint * 0.36
            ball(image, MIDDLE + root + sway, 35 + joint * 3.5, size, size, VIOLET if joint > 5 else SEA)
    ball(image, MIDDLE, 21, 38, 19, ("navy", "ocean", "blue", "cyan", "white"))
    for frill in (-36, 36, -26, 26, -16, 16, -5, 5):
        ball(image, MIDDLE + frill, 37 - abs(frill) ** 2 / 190, 6.5, 4, VIOLET)
    look = math.sin(turn)
    for side in (-1, 1):
        _eye(image, MIDDLE + side * 23, 20, 5.5, look, FLESH)
    _eye(image, MIDDLE, 18, 12, look * 3, FLESH)
    return outline(image)


def crab(frame: int) -> Sprite:
    """An armoured furnace with claws."""
    image = blank(WIDTH, HEIGHT)
    pinch = (0, 2, 4, 2)[frame]
    for leg in range(3):
        lift = (frame + leg) % 2 * 2
        plates(image, [(12 + leg * 6, 20), (20 + leg * 12, 2 + leg * 3 + lift), (20 + leg * 6, 24)], STEEL)
    plates(image, [(22, 22), (43, 24), (44, 34), (22, 31)], STEEL)
    plates(image, [(41, 36), (50, 38), (49, 52), (41 + pinch, 62), (42, 48)], EMBER)
    plates(image, [(31, 38), (39, 38), (36, 48), (38 - pinch, 59), (29, 50)], EMBER)
    for side in (-1, 1):
        ball(image, MIDDLE + side * 40, 35, 10, 9, FLESH)
    plates(image, [(4, 36), (15, 36), (13, 47), (6, 54), (8, 45)], STEEL)
    ball(image, MIDDLE, 26, 30, 17, FLESH)
    plates(image, [(1, 8), (7, 3), (12, 10), (24, 13), (29, 22), (14, 18), (1, 24)], STEEL)
    plates(image, [(8, 26), (22, 22), (19, 29), (11, 30)], ("gold", "yellow", "cream", "white"))
    ball(image, MIDDLE, 36, 7, 7, STEEL)
    ball(image, MIDDLE, 36, 3.5 + pinch / 3, 3.5 + pinch / 3, EMBER[2:])
    return outline(image)


def queen(frame: int) -> Sprite:
    """A crowned wasp that wears all four colours."""
    image = blank(WIDTH, HEIGHT)
    beat = (0, 3, 6, 3)[frame]
    plates(image, [(8, 30), (30, 30), (45, 46 - beat), (30, 48 - beat), (8, 38)], VIOLET)
    plates(image, [(8, 22), (28, 6 + beat), (50, 2 + beat), (46, 20 + beat), (28, 31), (8, 32)], VIOLET)
    plates(image, [(16, 24), (30, 11 + beat), (44, 8 + beat), (40, 18 + beat), (27, 26)], SEA)
    plates(image, [(0, 52), (4, 52), (0, 63)], STEEL)
    for ring in range(4, -1, -1):
        ball(image, MIDDLE, 36 + ring * 4, 15 - ring * 2.2, 5, STEEL[:3] if ring % 2 else EMBER)
    plates(image, [(6, 30), (14, 28), (21, 40), (14, 50), (16, 40)], STEEL)
    ball(image, MIDDLE, 23, 16, 12, EMBER)
    plates(image, [(0, 1), (4, 9), (9, 3), (11, 10), (18, 5), (14, 16), (0, 15)], STEEL[1:])
    plates(image, [(3, 25), (14, 18), (14, 25), (8, 29)], LEAF)
    for place, x in enumerate((-10, -3.5, 3.5, 10)):
        ball(image, MIDDLE + x, 13, 2, 2, (LAMPS[(place + frame) % 4],) * 2)
    return outline(image)


def saucer(frame: int) -> Sprite:
    image = blank(34, 18)
    ball(image, 17, 7, 7, 6, SEA)
    ball(image, 17, 11.5, 16, 4.5, VIOLET[1:])
    for place in range(5):
        top = 11 if place in (0, 4) else 12
        paint(
            image,
            np.s_[top : top + 2, 6 + place * 5 : 8 + place * 5],
            "white" if place % 4 == frame else "gold",
        )
    return outline(image)


def sprites() -> dict[str, Sprite]:
    return {draw.__name__: strip(map(draw, range(4))) for draw in (medusa, crab, queen, saucer)}
