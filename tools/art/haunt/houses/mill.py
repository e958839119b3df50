"""The Mill: brick, flour and machinery, and its belts."""

import numpy as np

from tools.art.haunt.houses.materials import (
    BRASS,
    IRON,
    PINE,
    SIZE,
    STONE,
    WALNUT,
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
    coords,
    grow,
    paint,
    paste,
    polygon,
    speckle,
)

ROUND_WINDOW = "...ll .llOl .lOOl lOOBl lllll lOOOl .lOOl .llOl ...ll"
PULLEY = "ssssss ..gg.. .glsg. .gssg. .tggt. .t..t. .t..l. ee.l.l eh..l."
SACK = "...e.h.. ....t... ..eehh.. .eeeehh. eeeeeeht eeBBBeht eeBeBeht eeBBBhht eeeehhht .hhhhtt."
BELT_LENGTH = 192


def _boards(index: int) -> Sprite:
    image = planks(index, ("umber", "brown", "rust"), 8).transpose(1, 0, 2).copy()
    dust = oval(image, 8, 8, 7, 5) * 0.14 * (index == 2) + 0.004
    paint(image, speckle(SIZE, SIZE, index) < dust, "peach")
    return image


def _brick(index: int) -> Sprite:
    image = bricks(index, ("umber", "rust", "orange"))
    paste(image, stripes("htb"))
    paste(image, stripes("sv"), 0, 14)
    return image


def _cog(
    image: Sprite, x: float, y: float, radius: float, teeth: int, turn: float, tones: tuple[str, str, str]
) -> None:
    """`turn` is the share of a tooth that it has turned by."""
    across, down = coords(image.shape[1], image.shape[0])
    far = np.hypot(across - x, down - y)
    phase = np.arctan2(down - y, across - x) * teeth / (2 * np.pi) - turn
    shape = (far < radius - 2.5) | ((far < radius) & (phase % 1 < 0.5))
    paint(image, grow(shape), "black")
    bevel(image, shape, tones)
    paint(image, (far < radius - 5) & (far > 3) & (phase % 1 > 0.45), "umber")
    paint(image, far < 1.6, "black")


def _gears(frame: int) -> Sprite:
    image = blank(30, 32)
    for left in (9, 21):
        block(image, left, 12, 4, 18, WALNUT)
    block(image, 0, 27, 30, 5, WALNUT)
    _cog(image, 11, 12, 11, 8, frame / 4, PINE)
    _cog(image, 23, 21, 7, 6, -frame / 4, BRASS)
    return image


def _millstone(frame: int) -> Sprite:
    image = blank(46, 42)
    disc(image, 23, 30, 23, 12, WALNUT)
    disc(image, 23, 26, 23, 12, PINE)
    paint(image, oval(image, 23, 26, 20, 10), "cream")
    disc(image, 23, 25, 17, 9, IRON)
    disc(image, 23, 21, 17, 9, STONE)
    x, y = coords(46, 42)
    phase = np.arctan2((y - 21) * 1.9, x - 23) * 8 / (2 * np.pi) - frame / 4
    paint(image, oval(image, 23, 21, 15.5, 8) & (phase % 1 < 0.2), "slate")
    paint(image, oval(image, 23, 21, 4, 2.4), "night")
    bevel(image, polygon(46, 42, [(13, 1), (33, 1), (25, 13), (21, 13)]), PINE)
    paste(image, draw("..GyGGyGGyGG.. GyGGoGGyGGoGyG"), 16, 0)
    for top in range(13 + frame % 2, 22, 2):
        fill(image, 22 + top // 2 % 2, top, 1, 1, "yellow")
    return image


def _water(frame: int) -> Sprite:
    image = blank(SIZE, SIZE, "ocean")
    for x, y, ripple in ((1, 5, "BBCCB"), (9, 9, "BCB"), (4, 12, "BBBB"), (12, 3, "BB")):
        for lap in (0, -SIZE):
            paste(image, draw(ripple), (x + frame * 4) % SIZE + lap, y)
    paste(image, stripes("lsv"))
    paste(image, stripes("g"), 0, 15)
    return image


def _wheel(frame: int) -> Sprite:
    image = blank(48, 46)
    paste(image, np.tile(_water(frame), (1, 3, 1)), 0, 30)
    x, y = coords(48, 46)
    far = np.hypot(x - 24, y - 23)
    phase = np.arctan2(y - 23, x - 24) * 8 / (2 * np.pi) + frame / 4
    spokes = (far < 22) & (abs(phase % 1 - 0.5) * far < 1.7)
    paddles = (far > 16) & (far < 22) & (abs((phase + 0.5) % 1 - 0.5) * far < 1.7)
    shape = (spokes | paddles | (abs(far - 17) < 2) | (far < 4)) & (y < 42)
    paint(image, grow(shape), "black")
    bevel(image, shape, PINE)
    disc(image, 24, 23, 2.5, 2.5, IRON)
    paint(image, oval(image, 24, 42, 17, 3) & (speckle(48, 46, frame) < 0.6), "cyan")
    paint(image, oval(image, 24, 41, 14, 3) & (speckle(48, 46, frame + 4) < 0.3), "white")
    return image


def _sacks() -> Sprite:
    image = blank(30, 20)
    for left, top in ((5, 0), (15, 0), (0, 8), (10, 8), (20, 8)):
        paste(image, inked(draw(SACK), "umber"), left, top)
    return image


def _bin() -> Sprite:
    image = blank(30, 20)
    block(image, 0, 4, 30, 16, PINE)
    fill(image, 2, 6, 26, 5, "umber")
    grain = oval(image, 15, 10, 13, 9) & box(image, 2, 0, 26, 11)
    bevel(image, grain, ("orange", "gold", "yellow"))
    paint(image, grain & (speckle(30, 20, 2) < 0.2), "orange")
    fill(image, 1, 15, 28, 1, "brown")
    paste(image, draw("....tt ...tt. llg... lgg..."), 17, 1)
    return image


def _loaves() -> Sprite:
    image = blank(30, 24)
    block(image, 0, 0, 30, 24, WALNUT)
    for top in (2, 9, 16):
        fill(image, 2, top, 26, 6, "night")
        for left in range(3, 26, 8):
            paste(
                image,
                draw(".hhhhh. hththtt ttttttR" if top != 9 else "..GGo.. .GoGoR. oooooRR"),
                left,
                top + 3,
            )
    return image


def _belt(frame: int) -> Sprite:
    """It runs to the right. Its arrows move two pixels a frame."""
    image = blank(BELT_LENGTH, 14, "night")
    y, x = np.indices((14, BELT_LENGTH))
    paint(image, (x - frame * 2 + abs(y - 6.5)) % 8 < 2, "slate")
    paint(image, (y < 2) | (y > 11), "rust")
    paint(image, ((y == 0) | (y == 12)) & (x % 8 < 5), "gold")
    for left in (0, BELT_LENGTH - 4):
        block(image, left, 0, 4, 14, STONE)
    return image


def sprites() -> dict[str, Sprite]:
    return {
        "floor": frames(_boards),
        "floor2": frames(lambda index: bricks(index, ("navy", "indigo", "slate"), 4, 4)),
        "wall": frames(_brick),
        "rim": blank(2, 2, "cream"),
        "top": bricks(0, ("brown", "tan", "peach")),
        "pulley": hung(draw(PULLEY)),
        "window": hung(symmetric(ROUND_WINDOW)),
        "belt": frames(_belt),
        "bin": standing(_bin()),
        "gears": moving(_gears),
        "loaves": standing(_loaves()),
        "millstone": moving(_millstone),
        "sack": standing(draw(SACK)),
        "sacks": standing(_sacks()),
        "water": frames(_water),
        "wheel": frames(_wheel),
    }
