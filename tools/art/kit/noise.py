"""Repeatable noise. It hashes positions, as numpy's random streams may change between versions."""

import numpy as np

from tools.art.kit.shapes import coords
from tools.art.kit.sprite import Field


def _hash(x: Field, y: Field, seed: int) -> Field:
    bits = (x.astype(np.int64) * 73856093 + y.astype(np.int64) * 19349663 + seed * 83492791) % 2**32
    for _ in range(2):
        bits = ((bits ^ (bits >> 16)) * 73244475) % 2**32
    return np.asarray((bits ^ (bits >> 16)) / 2**32, np.float64)


def speckle(width: int, height: int, seed: int) -> Field:
    """An unrelated value from 0 to 1 for each pixel."""
    return _hash(*coords(width, height), seed)


def scatter(count: int, seed: int) -> list[tuple[float, float, float]]:
    """Triples from 0 to 1, for placing and sizing things."""
    return [(float(a), float(b), float(c)) for a, b, c in speckle(3, count, seed)]


def clouds(x: Field, y: Field, seed: int, octaves: int = 4) -> Field:
    """Smooth noise from 0 to 1 with features about one unit wide: scale or bend `x` and `y` to shape it."""
    total = np.zeros_like(x)
    for octave in range(octaves):
        total += _smooth(x * 2**octave, y * 2**octave, seed + 101 * octave) * 0.5**octave
    return total / (2 - 0.5 ** (octaves - 1))


def _smooth(x: Field, y: Field, seed: int) -> Field:
    left, top = np.floor(x), np.floor(y)
    u, v = (part * part * (3 - 2 * part) for part in (x - left, y - top))
    upper, lower = (
        _hash(left, row, seed) * (1 - u) + _hash(left + 1, row, seed) * u for row in (top, top + 1)
    )
    return np.asarray(upper * (1 - v) + lower * v, np.float64)
