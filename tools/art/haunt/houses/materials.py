"""What the houses are built of."""

from collections.abc import Callable

import numpy as np

from tools.art.haunt.furniture import FLAMES
from tools.art.haunt.pen import Tones, bevel, box, draw, inked, oval, panels, placed, standing
from tools.art.kit import Sprite, blank, mirror, paint, paste, speckle, strip

SIZE = 16
FRAMES = 4
Y, X = np.indices((SIZE, SIZE))
PINE: Tones = ("brown", "tan", "peach")
WALNUT: Tones = ("umber", "brown", "tan")
STONE: Tones = ("slate", "gray", "silver")
IRON: Tones = ("navy", "slate", "gray")
BRASS: Tones = ("rust", "gold", "yellow")
RED: Tones = ("maroon", "crimson", "red")
CANDLE_FLAMES = (".y. .e. .o.", "y.. .e. .o.", ".y. .y. .G.", "..y .e. .o.")


def frames(make: Callable[[int], Sprite]) -> Sprite:
    """Four variants of a floor or a wall, or four frames."""
    return strip(make(index) for index in range(FRAMES))


def moving(make: Callable[[int], Sprite]) -> Sprite:
    """Four frames of a piece of furniture."""
    return frames(lambda frame: standing(make(frame)))


def symmetric(left_half: str) -> Sprite:
    return mirror(draw(left_half))


def hung(sprite: Sprite) -> Sprite:
    """An ornament, outlined and centred on the face of a wall."""
    sprite = inked(sprite)
    return placed(sprite, SIZE, SIZE, (SIZE - sprite.shape[1]) // 2, min(2, SIZE - len(sprite)))


def block(image: Sprite, left: int, top: int, width: int, height: int, tones: Tones, corner: int = 0) -> None:
    bevel(image, box(image, left, top, width, height, corner), tones)


def fill(image: Sprite, left: int, top: int, width: int, height: int, color: str, corner: int = 0) -> None:
    paint(image, box(image, left, top, width, height, corner), color)


def disc(image: Sprite, x: float, y: float, across: float, down: float, tones: Tones) -> None:
    bevel(image, oval(image, x, y, across, down), tones)


def stripes(keys: str) -> Sprite:
    """A tile with a row for each letter of the legend."""
    return draw(" ".join(key * SIZE for key in keys))


def planks(index: int, tones: Tones, height: int = 8) -> Sprite:
    seam, body, grain = tones
    image = blank(SIZE, SIZE, body)
    paint(image, speckle(4, SIZE, 7 + index).repeat(4, axis=1) < 0.07, grain)
    paint(image, Y % height == height - 1, seam)
    if index % 2:
        fill(image, 3 * index + 1, height * (index // 2), 1, height, seam)
    return image


def bricks(index: int, tones: Tones, width: int = 8, height: int = 4) -> Sprite:
    mortar, body, light = tones
    image = blank(SIZE, SIZE, mortar)
    for course, top in enumerate(range(0, SIZE, height)):
        for left in range(-(width // 2) * (course % 2), SIZE, width):
            fill(image, left, top, width - 1, height - 1, body, int(height > 4))
            if (left // 2 + course * 3 + index * 2) % 5 < 2:
                fill(image, left + 1, top, width // 2, 1, light)
    return image


def beams(tones: Tones) -> Sprite:
    """The top of a wooden wall."""
    dark, body, light = tones
    image = blank(SIZE, SIZE, body)
    paint(image, (X % 8 == 0) | ((X % 8 == 3) & ((Y + X) % 16 < 5)), light)
    paint(image, (X % 8 == 7) | ((X % 8 == 5) & ((Y + X) % 16 > 11)), dark)
    return image


def fire(frame: int) -> Sprite:
    """Twelve pixels wide and nine tall, with its logs."""
    return panels(FLAMES)[frame]


def candle(image: Sprite, x: int, y: int, frame: int, height: int = 3) -> None:
    """Its flame's top left is at (x, y)."""
    paste(image, draw(CANDLE_FLAMES[(frame + x) % FRAMES]), x, y)
    fill(image, x + 1, y + 3, 1, height, "cream")


def table(width: int, depth: int, tones: Tones, headroom: int = 3) -> Sprite:
    """A bare table on legs six pixels tall, under room for what stands on it."""
    image = blank(width, headroom + depth + 6)
    for left in (1, width - 4):
        block(image, left, headroom + depth, 3, 6, tones)
    fill(image, 1, headroom + depth, width - 2, 2, "umber")
    block(image, 0, headroom, width, depth, tones, 1)
    return image
