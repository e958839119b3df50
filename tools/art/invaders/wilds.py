"""The enemies of the Tangle and the Storm, and the gold of the fever round."""

import math

import numpy as np

from tools.art.invaders.bosses import EMBER, FLESH, LEAF, SEA, STEEL, ball, plates
from tools.art.invaders.flagships import BONE, MARKS
from tools.art.invaders.specialists import TONES
from tools.art.kit import Sprite, blank, coords, grid, ink, outline, paint, paste, strip

SIZE = (22, 18)
GOLD = ("rust", "orange", "gold", "yellow", "white")


def chameleon(color: str, frame: int) -> Sprite:
    """It wears the mark of its colour, between eyes that roll."""
    tones = TONES[color]
    image = blank(*SIZE)
    plates(image, [(3, 11), (8, 12), (9 - frame % 2 * 2, 17), (4, 15)], tones)
    ball(image, 11, 9.5, 7, 6.5, tones[1:])
    paste(image, grid(MARKS[color], {"x": tones[0]}), 8, 7)
    for x, turn in ((4.5, frame), (17.5, 1 - frame)):
        ball(image, x, 4.5, 3.4, 3.4, ("silver", "white", "white"))
        left = int(x) - (turn % 4 < 2)
        top = 4 - (turn % 4 in (0, 3))
        paint(image, np.s_[top : top + 2, left : left + 2], "black")
    return outline(image)


def mender(frame: int) -> Sprite:
    """A flower that opens and closes."""
    image = blank(*SIZE)
    reach = 5.6 + (0, 0.6, 1.2, 0.6)[frame]
    for petal in range(6):
        turn = petal * math.tau / 6
        ball(image, 11 + math.cos(turn) * reach, 9 + math.sin(turn) * reach * 0.8, 3.2, 3, LEAF[1:])
    ball(image, 11, 9, 4.4, 4.4, ("moss", "forest", "forest"))
    paint(image, np.s_[6:12, 10:12], "white")
    paint(image, np.s_[8:10, 8:14], "white")
    return outline(image)


def mirror_ship(frame: int) -> Sprite:
    image = blank(*SIZE)
    plates(image, [(3, 6), (9, 1), (8, 9)], FLESH)
    ball(image, 11, 6.5, 6, 5.4, FLESH[1:])
    for left in (8, 12):
        paint(image, np.s_[5:7, left : left + 2], "black")
    glass = blank(*SIZE)
    plates(glass, [(0, 10), (10, 9), (9, 13), (0, 17)], ("gray", "silver", "white", "white"))
    x, y = coords(*SIZE)
    paint(glass, (glass[..., 0] > 100) & (abs(x + y - 14 - frame * 6) < 1.6), "cyan")
    paste(image, glass)
    return outline(image)


def dynamo(frame: int) -> Sprite:
    image = blank(*SIZE)
    plates(image, [(4, 7), (9, 7), (9, 11), (4, 11)], STEEL)
    plates(image, [(8, 3), (10, 3), (10, 15), (8, 15)], SEA[2:] if frame % 2 else STEEL[2:])
    ball(image, 11, 9, 6.4, 7.4, GOLD[1:])
    paste(image, grid("...xx ..xx. .xx.. xxxxx ..xx. .xx.. xx...", {"x": "umber"}), 9, 6)
    return outline(image)


def meteor(frame: int) -> Sprite:
    image = blank(18, 30)
    plates(image, [(0, 1 + frame % 2 * 4), (3, 10), (6, 7 + frame * 2), (8, 21), (0, 22)], EMBER[1:])
    ball(image, 9, 21, 7.4, 7.4, BONE[:4])
    for crater in range(3):
        turn = crater * math.tau / 3 + frame * math.tau / 12
        x, y = coords(18, 30)
        paint(image, np.hypot(x - 9 - math.cos(turn) * 3.6, y - 21 - math.sin(turn) * 3.6) < 1.6, "umber")
    return outline(image)


def jackpot(frame: int) -> Sprite:
    image = blank(26, 16)
    ball(image, 13, 6, 5.5, 5, ("pink", "pink", "white"))
    ball(image, 13, 10, 12, 4.4, GOLD)
    x, y = coords(26, 16)
    paint(image, ink(image) & (abs(y - 10.5) < 1) & (abs(x - 13) < 10) & ((x - frame) % 4 < 1), "crimson")
    return outline(image)


def drone(frame: int) -> Sprite:
    image = blank(14, 14)
    plates(image, [(2, 5), (6, 3), (6, 10), (2, 9)], STEEL[2:])
    ball(image, 7, 6, 3.2, 4, SEA[1:])
    image = outline(image)
    paint(image, np.s_[11 : 12 + frame % 2, 6:8], "cyan")
    return image


def sprites() -> dict[str, Sprite]:
    drawn = (mender, mirror_ship, dynamo, meteor, jackpot, drone)
    return {draw.__name__: strip(map(draw, range(4))) for draw in drawn} | {
        f"chameleon_{color}": strip(chameleon(color, frame) for frame in range(4)) for color in MARKS
    }
