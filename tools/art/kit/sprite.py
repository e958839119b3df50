"""Making, combining and saving sprites."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from engine.core.color import PALETTE

Sprite = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Region = Mask | tuple[int | slice, int | slice]


def rgba(color: str, alpha: int = 255) -> Sprite:
    return np.array([*bytes.fromhex(PALETTE[color][1:]), alpha], np.uint8)


def blank(width: int, height: int, color: str | None = None) -> Sprite:
    sprite = np.zeros((height, width, 4), np.uint8)
    if color:
        sprite[:] = rgba(color)
    return sprite


def grid(text: str, legend: Mapping[str, str]) -> Sprite:
    """Read rows of characters: `.` is transparent, and `legend` gives the colour of any other."""
    rows = text.split()
    sprite = blank(len(rows[0]), len(rows))
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(f"row {row!r} is {len(row)} wide, but the first is {len(rows[0])}")
        for x, key in enumerate(row):
            if key != ".":
                sprite[y, x] = rgba(legend[key])
    return sprite


def ink(sprite: Sprite) -> Mask:
    """Where the sprite is not transparent."""
    return sprite[..., 3] > 0


def paint(sprite: Sprite, where: Region, color: str, alpha: int = 255) -> None:
    """Fill a mask, a pixel `(y, x)` or a block `np.s_[top:bottom, left:right]`."""
    sprite[where] = rgba(color, alpha)


def paste(target: Sprite, source: Sprite, x: int = 0, y: int = 0) -> None:
    """Copy the ink of `source`, clipped to `target`. It never blends, which would leave the palette."""
    rows, columns = np.nonzero(ink(source))
    inside = (rows + y >= 0) & (rows + y < target.shape[0])
    inside &= (columns + x >= 0) & (columns + x < target.shape[1])
    rows, columns = rows[inside], columns[inside]
    target[rows + y, columns + x] = source[rows, columns]


def mirror(left_half: Sprite) -> Sprite:
    return np.hstack([left_half, left_half[:, ::-1]])


def strip(frames: Iterable[Sprite]) -> Sprite:
    """An animation as the engine reads it: frames side by side, no padding."""
    return np.hstack(list(frames))


def save(sprite: Sprite, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(sprite).save(path, optimize=True)
