"""Smooth paths through a few points."""

import bisect
import functools
import itertools
from typing import Annotated

from engine.core.geometry import Vec2
from engine.core.immutable import Immutable
from engine.core.properties import Range

Points = Annotated[tuple[Vec2, ...], Range(1, 200)]
"""The points that a smooth path goes through."""
PIECES_A_LEG = 10


class Curve(Immutable):
    """A Catmull-Rom spline, cut into short lines so that it is walked at an even speed."""

    def __init__(self, points: tuple[Vec2, ...], closed: bool) -> None:
        guides = (points[-1], *points, *(points * 2)[:2]) if closed else (points[0], *points, points[-1])
        self.corners = [points[0]]
        for before, start, end, after in zip(guides, guides[1:], guides[2:], guides[3:], strict=False):
            leaving, arriving = (end - before) / 2, (after - start) / 2
            for piece in range(1, PIECES_A_LEG + 1):
                t = piece / PIECES_A_LEG
                bend = (leaving * (1 - t) - arriving * t) * (t * (1 - t))
                self.corners.append(start + (end - start) * (t * t * (3 - 2 * t)) + bend)
        self._distances = [0.0, *itertools.accumulate(map(Vec2.distance_to, self.corners, self.corners[1:]))]
        self.length = self._distances[-1]

    def at(self, distance: float) -> Vec2:
        index = bisect.bisect_right(self._distances, distance)
        if index == len(self.corners):
            return self.corners[-1]
        return self.corners[index - 1].move_toward(self.corners[index], distance - self._distances[index - 1])


curve_through = functools.lru_cache(maxsize=256)(Curve)
