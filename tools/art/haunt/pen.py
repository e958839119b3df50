"""One legend for every grid in Haunt, and the few shapes its drawings share."""

import numpy as np

from tools.art.kit import Mask, Sprite, blank, coords, grid, ink, outline, paint, paste, rim, shift

LEGEND = {
    "k": "black",
    "n": "night",
    "v": "navy",
    "i": "indigo",
    "s": "slate",
    "g": "gray",
    "l": "silver",
    "w": "white",
    "m": "maroon",
    "c": "crimson",
    "r": "red",
    "a": "salmon",
    "R": "rust",
    "o": "orange",
    "G": "gold",
    "y": "yellow",
    "e": "cream",
    "f": "forest",
    "M": "moss",
    "E": "green",
    "N": "mint",
    "O": "ocean",
    "B": "blue",
    "C": "cyan",
    "T": "teal",
    "P": "plum",
    "p": "purple",
    "A": "magenta",
    "K": "pink",
    "u": "umber",
    "b": "brown",
    "t": "tan",
    "h": "peach",
}
# A material: its shaded edge, its body and its lit edge.
Tones = tuple[str, str, str]


def draw(text: str) -> Sprite:
    return grid(text, LEGEND)


def panels(text: str) -> list[Sprite]:
    """Read grids written side by side, with spaces between them."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [draw(" ".join(column)) for column in zip(*rows, strict=True)]


def inked(sprite: Sprite, color: str = "black") -> Sprite:
    """Outlined, and so one pixel bigger on every side."""
    return outline(np.pad(sprite, ((1, 1), (1, 1), (0, 0))), color)


def placed(sprite: Sprite, width: int, height: int, x: int, y: int) -> Sprite:
    image = blank(width, height)
    paste(image, sprite, x, y)
    return image


def standing(sprite: Sprite) -> Sprite:
    """Outlined, over a contact shadow: two pixels wider and four taller."""
    body = np.pad(inked(sprite), ((0, 2), (0, 0), (0, 0)))
    base = ink(body)
    base[:-8] = False
    image = np.zeros_like(body)
    paint(image, shift(base, 1, 2) | shift(base, 0, 2), "black", 50)
    paint(image, shift(base, 0, 1) | shift(base, 1, 1), "black", 105)
    paste(image, body)
    return image


def oval(image: Sprite, center_x: float, center_y: float, radius_x: float, radius_y: float) -> Mask:
    x, y = coords(image.shape[1], image.shape[0])
    return ((x - center_x) / radius_x) ** 2 + ((y - center_y) / radius_y) ** 2 < 1


def box(image: Sprite, left: int, top: int, width: int, height: int, corner: int = 0) -> Mask:
    """`corner` is how many pixels are cut from each corner."""
    x, y = coords(image.shape[1], image.shape[0])
    across, down = np.minimum(x - left, left + width - x), np.minimum(y - top, top + height - y)
    return (across > 0) & (down > 0) & (across + down > corner)


def bevel(image: Sprite, shape: Mask, tones: Tones) -> None:
    dark, body, light = tones
    paint(image, shape, body)
    paint(image, rim(shape, 0, -1) | rim(shape, -1, 0), light)
    paint(image, rim(shape, 0, 1) | rim(shape, 1, 0), dark)
