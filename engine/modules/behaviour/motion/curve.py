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
SEGMENTS_PER_SPAN = 10


class Curve(Immutable):
    """A path of straight segments, so that it is followed at a constant speed."""

    def __init__(self, points: tuple[Vec2, ...], closed: bool, smooth: bool = True) -> None:
        self.corners = _spline(points, closed) if smooth else [*points, *points[:1] * closed]
        self._distances = [0.0, *itertools.accumulate(map(Vec2.distance_to, self.corners, self.corners[1:]))]
        self.length = self._distances[-1]

    def at(self, distance: float) -> Vec2:
        index = bisect.bisect_right(self._distances, distance)
        if index == len(self.corners):
            return self.corners[-1]
        return self.corners[index - 1].move_toward(self.corners[index], distance - self._distances[index - 1])


def _spline(points: tuple[Vec2, ...], closed: bool) -> list[Vec2]:
    """A Catmull-Rom spline, cut into short segments."""
    controls = (points[-1], *points, *(points * 2)[:2]) if closed else (points[0], *points, points[-1])
    corners = [points[0]]
    for before, start, end, after in zip(controls, controls[1:], controls[2:], controls[3:], strict=False):
        start_tangent = (end - before) / 2
        end_tangent = (after - start) / 2
        for segment in range(1, SEGMENTS_PER_SPAN + 1):
            t = segment / SEGMENTS_PER_SPAN
            bend = (start_tangent * (1 - t) - end_tangent * t) * (t * (1 - t))
            corners.append(start + (end - start) * (t * t * (3 - 2 * t)) + bend)
    return corners


curve_through = functools.lru_cache(maxsize=256)(Curve)
