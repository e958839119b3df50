"""Builds the big creatures from posed, shaded parts, so that a wing is drawn once and can still beat.

Shapes are written for the right half, as "x,y" with x counted from the centre line, and mirrored.
They are lit after mirroring, so the light still comes from the top left.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from engine.core.color import Color
from tools.art.kit import (
    Field,
    Mask,
    Sprite,
    coords,
    dither,
    grow,
    paint,
    paste,
    polygon,
    recolor,
    shift,
)

Point = tuple[float, float]

# Each runs from shadow to highlight. A flat surface takes the middle colour.
STEEL = ("indigo", "slate", "gray", "silver", "white")
CHROME = ("slate", "gray", "silver", "white", "white")
IRON = ("night", "navy", "indigo", "slate", "gray")
GOLD = ("rust", "orange", "gold", "yellow", "cream")
BONE = ("brown", "tan", "peach", "cream", "white")
BLOOD = ("maroon", "maroon", "crimson", "red", "salmon")
ROSE = ("plum", "purple", "magenta", "pink", "white")
FROST = ("ocean", "blue", "cyan", "cyan", "white")
SHADOW_STEPS = (
    "white silver gray slate indigo navy night",
    "cream peach tan brown umber",
    "yellow gold orange rust brown",
    "salmon red crimson maroon",
    "pink magenta purple plum navy",
    "mint green moss forest",
    "cyan blue ocean navy",
)
DARKER = {light: dark for steps in SHADOW_STEPS for light, dark in pairwise(steps.split())}
# One wing beat, from raised to lowered and back.
BEAT = (-1, 0, 1, 0)


def points(path: str) -> list[Point]:
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in path.split())]


@dataclass(frozen=True)
class Pen:
    """Makes mirrored masks on a frame of the given size."""

    width: int
    height: int
    pivot: Point = (0, 0)
    degrees: float = 0
    reach: float = 1

    def turned(self, pivot: Point, degrees: float, reach: float = 1) -> "Pen":
        """Positive degrees lower a wing. A reach below 1 foreshortens it."""
        return replace(self, pivot=pivot, degrees=degrees, reach=reach)

    def shape(self, path: str, smooth: int = 0) -> Mask:
        """`smooth` rounds the corners. Write a corner twice to keep it sharp."""
        corners = [self._place(point) for point in points(path)]
        for _ in range(smooth):
            corners = _cut_corners([*corners, corners[0]])
        half = polygon(self.width, self.height, [(x + self.width / 2, y) for x, y in corners])
        return half | half[:, ::-1]

    def oval(self, center: Point, across: float, down: float | None = None) -> Mask:
        x, y = self._coords()
        center_x, center_y = self._place(center)
        return np.asarray(((x - center_x) / across) ** 2 + ((y - center_y) / (down or across)) ** 2 <= 1)

    def stroke(self, path: str, start: float = 1, end: float | None = None, smooth: int = 2) -> Mask:
        """A line whose thickness tapers from `start` to `end`."""
        line = [self._place(point) for point in points(path)]
        for _ in range(smooth):
            line = [line[0], *_cut_corners(line), line[-1]]
        x, y = self._coords()
        mask = np.zeros(x.shape, np.bool_)
        taper = 0 if end is None else (end - start) / sum(math.dist(*ends) for ends in pairwise(line))
        for (x1, y1), (x2, y2) in pairwise(line):
            length = math.dist((x1, y1), (x2, y2))
            along = np.clip(((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / length**2, 0, 1)
            gap = np.hypot(x - x1 - along * (x2 - x1), y - y1 - along * (y2 - y1))
            mask |= gap < (start + taper * along * length) / 2 + 0.013
            start += taper * length
        return mask

    def away(self, center: Point) -> Field:
        """Each pixel's distance from a point, for bands of colour that follow a wing."""
        x, y = self._coords()
        center_x, center_y = self._place(center)
        return np.asarray(np.hypot(x - center_x, y - center_y))

    def _coords(self) -> tuple[Field, Field]:
        x, y = coords(self.width, self.height)
        return abs(x - self.width / 2), y

    def _place(self, point: Point) -> Point:
        x, y = point[0] - self.pivot[0], point[1] - self.pivot[1]
        cos, sin = math.cos(math.radians(self.degrees)), math.sin(math.radians(self.degrees))
        return self.pivot[0] + (x * cos - y * sin) * self.reach, self.pivot[1] + x * sin + y * cos


def _cut_corners(line: list[Point]) -> list[Point]:
    return [
        (x1 + (x2 - x1) * share, y1 + (y2 - y1) * share)
        for (x1, y1), (x2, y2) in pairwise(line)
        for share in (0.25, 0.75)
    ]


def shrink(mask: Mask, steps: int = 1) -> Mask:
    for _ in range(steps):
        mask = ~grow(~mask)
    return mask


def bulge(mask: Mask, depth: int) -> Field:
    """The light, from 0 to 1, on a mask whose edges are rounded off over `depth` pixels."""
    height = np.pad(mask.astype(np.float64), depth)
    for _ in range(depth * depth // 2):
        for axis in (0, 1):
            height = (np.roll(height, 1, axis) + 2 * height + np.roll(height, -1, axis)) / 4
    down, across = (np.asarray(np.gradient(height, axis=axis)) for axis in (0, 1))
    light = 0.5 + (across * 0.6 + down * 0.8) * (0.35 + depth * 0.52)
    return np.asarray(light[depth:-depth, depth:-depth])


def darken(sprite: Sprite) -> Sprite:
    # Darkest swaps first, or a colour would slide all the way down its ramp.
    return recolor(sprite, dict(sorted(DARKER.items(), key=lambda swap: sum(Color.parse(swap[0])))))


def lay(image: Sprite, mask: Mask, edge: str = "black") -> None:
    """Make room for a part: its outline, and the shadow that it drops on the parts below."""
    shadow = shift(grow(mask), 0, 1)
    image[shadow] = darken(image)[shadow]
    paint(image, grow(mask), edge)


def fill(image: Sprite, mask: Mask, light: Field, ramp: Sequence[str], softness: float = 0) -> None:
    image[mask] = dither(light, ramp, softness)[mask]


def part(image: Sprite, mask: Mask, ramp: Sequence[str], depth: int = 2, edge: str = "black") -> None:
    lay(image, mask, edge)
    fill(image, mask, bulge(mask, depth), ramp)


def gem(image: Sprite, pen: Pen, center: Point, radius: float, ramp: Sequence[str], glow: float) -> None:
    """A jewel in a gold setting. `glow` runs from 0 to 1."""
    part(image, pen.oval(center, radius + 2), GOLD)
    stone = pen.oval(center, radius)
    paint(image, grow(stone), "black")
    fill(image, stone, 0.85 + glow * 0.35 - pen.away((center[0], center[1] - 0.7)) / radius * 0.7, ramp)


def centered(image: Sprite, source: Sprite, top: int) -> None:
    paste(image, source, (image.shape[1] - source.shape[1]) // 2, top)
