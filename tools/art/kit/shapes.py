"""Masks: making them from geometry, and finding their edges."""

from collections.abc import Sequence

import numpy as np

from tools.art.kit.sprite import Field, Mask


def coords(width: int, height: int) -> tuple[Field, Field]:
    """The x and y of every pixel's centre, so that shapes come out symmetric at any size."""
    y, x = np.indices((height, width), np.float64) + 0.5
    return x, y


def distance(width: int, height: int, center: tuple[float, float] | None = None) -> Field:
    x, y = coords(width, height)
    center_x, center_y = center or (width / 2, height / 2)
    return np.sqrt((x - center_x) ** 2 + (y - center_y) ** 2)


def polygon(width: int, height: int, corners: Sequence[tuple[float, float]]) -> Mask:
    """An even-odd fill. Done here so that the pixels do not depend on Pillow's version."""
    x, y = coords(width, height)
    inside = np.zeros((height, width), np.bool_)
    for (x1, y1), (x2, y2) in zip(corners, [*corners[1:], corners[0]], strict=True):
        if y1 != y2:
            inside ^= ((y1 > y) != (y2 > y)) & (x < x1 + (y - y1) * (x2 - x1) / (y2 - y1))
    return inside


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    margin = max(abs(dx), abs(dy))
    height, width = mask.shape
    top, left = margin - dy, margin - dx
    return np.pad(mask, margin)[top : top + height, left : left + width]


def grow(mask: Mask) -> Mask:
    """One pixel bigger. Diagonals are left out, which keeps outlines thin and corners round."""
    return mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)


def rim(mask: Mask, dx: int, dy: int) -> Mask:
    """The edge that faces `(dx, dy)`: `rim(mask, 0, -2)` is the top two pixels of every surface."""
    return mask & ~shift(mask, -dx, -dy)
