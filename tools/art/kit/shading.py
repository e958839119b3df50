"""Outlines, dithering and light. All art is lit from the top left."""

from collections.abc import Mapping, Sequence

import numpy as np

from tools.art.kit.shapes import coords, grow
from tools.art.kit.sprite import Field, Sprite, ink, paint, rgba

BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def outline(sprite: Sprite, color: str = "black") -> Sprite:
    """Draw round the ink. The size stays the same, so leave a one-pixel margin."""
    result = sprite.copy()
    paint(result, grow(ink(sprite)) & ~ink(sprite), color)
    return result


def recolor(sprite: Sprite, swaps: Mapping[str, str]) -> Sprite:
    result = sprite.copy()
    for old, new in swaps.items():
        paint(result, np.asarray((sprite == rgba(old)).all(axis=2)), new)
    return result


def dither(light: Field, ramp: Sequence[str | None], softness: float = 1.0) -> Sprite:
    """Spread 0..1 over `ramp`, where None is transparent. Softness 0 gives hard bands, 1 a full blend."""
    y, x = np.indices(light.shape)
    threshold = 0.5 + (BAYER[y % 4, x % 4] - 0.5) * softness
    steps = np.floor(np.clip(light, 0, 1) * (len(ramp) - 1) + threshold).astype(int)
    colors = np.array([rgba(name) if name else (0, 0, 0, 0) for name in ramp], np.uint8)
    return np.asarray(colors[steps], np.uint8)


def sphere_light(width: int, height: int, center: tuple[float, float], radius: float) -> Field:
    """How squarely each point of a ball faces the light, from -1 to 1."""
    x, y = coords(width, height)
    x, y = (x - center[0]) / radius, (y - center[1]) / radius
    z = np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
    return -0.6 * x - 0.64 * y + 0.48 * z
