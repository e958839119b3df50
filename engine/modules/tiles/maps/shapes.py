"""Tiled's shapes as the upright boxes that stop bodies."""

import itertools
import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.core.geometry import Rect, Vec2
from engine.modules.tiles.maps.element import Element
from engine.scenes.errors import error, quoted

STEP = 2
"""The size, in pixels, of the steps that stand for a slanted or curved edge."""
ROUND_CORNERS = 32
FARTHEST = 1e7


class MapShape(NamedTuple):
    points: tuple[Vec2, ...]
    is_closed: bool

    def mapped(self, move: Callable[[Vec2], Vec2]) -> "MapShape":
        return self._replace(points=tuple(map(move, self.points)))

    @property
    def edges(self) -> list[tuple[Vec2, Vec2]]:
        """Its edges, between whole pixels, so that shapes drawn freehand meet with no lip."""
        points = [Vec2(_nearest(x), _nearest(y)) for x, y in self.points]
        return list(itertools.pairwise(points + points[:1] * self.is_closed))

    @property
    def is_upright(self) -> bool:
        """Whether boxes match it to within a pixel."""
        edges = self.edges
        return sum(_slant(start, end) for start, end in edges) <= min(len(edges), 4) and all(
            _slant(start, end) <= 1 for start, end in edges
        )

    @property
    def work(self) -> int:
        """About how many steps `boxes` takes, so that a limit can be checked first."""
        edges = self.edges
        steps = sum(_steps(start, end) for start, end in edges)
        return steps * (1 + len(edges) // ROUND_CORNERS) if self.is_closed else steps

    def boxes(self) -> list[Rect]:
        """Boxes that cover it. A line, or a shape with no area, is a pixel thick."""
        edges = self.edges
        filled = _fill(edges) if self.is_closed else []
        return filled or [box for start, end in edges if start != end for box in _line(start, end)]


def shape_of(element: Element) -> MapShape | None:
    """An object's outline, in the coordinates of its layer. A point has none."""
    size = Vec2(element.number("width", 0.0, least=0), element.number("height", 0.0, least=0))
    if line := element.first("polygon") or element.first("polyline"):
        shape = MapShape(
            tuple(_point(each, line) for each in line.get("points").split()), line.tag == "polygon"
        )
    elif not max(size) or element.first("point"):
        return None
    elif element.first("ellipse"):
        shape = _round(size, size / 2)
    elif element.first("capsule"):
        shape = _round(size, Vec2(min(size), min(size)) / 2)
    else:
        shape = rectangle(Rect(0, 0, *size))
    position = Vec2(element.number("x", 0.0), element.number("y", 0.0))
    rotation = element.number("rotation", 0.0)
    return shape.mapped(lambda point: position + point.rotated(rotation))


def rectangle(box: Rect) -> MapShape:
    left, top, right, bottom = box
    return MapShape((Vec2(left, top), Vec2(right, top), Vec2(right, bottom), Vec2(left, bottom)), True)


def _point(text: str, line: Element) -> Vec2:
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        x = y = math.nan
    if not (abs(x) <= FARTHEST and abs(y) <= FARTHEST):
        raise error(line.at, f"`points`: expected pairs of numbers, as in 8,16, found {quoted(text)}")
    return Vec2(x, y)


def _round(size: Vec2, radii: Vec2) -> MapShape:
    """A box whose corners are quarters of an ellipse."""
    straight = size / 2 - radii
    points = []
    for corner in range(ROUND_CORNERS):
        x, y = Vec2.polar(360 * (corner + 0.5) / ROUND_CORNERS, 1)
        shift = Vec2(math.copysign(straight.x, x), math.copysign(straight.y, y))
        points.append(size / 2 + shift + Vec2(x * radii.x, y * radii.y))
    return MapShape(tuple(points), True)


def _nearest(value: float) -> float:
    # Rounded first, so that the last digit of a sine, which differs between systems, moves no wall.
    return float(math.floor(round(value, 6) + 0.5))


def _slant(start: Vec2, end: Vec2) -> float:
    return min(abs(end.x - start.x), abs(end.y - start.y))


def _steps(start: Vec2, end: Vec2) -> int:
    return max(1, math.ceil(_slant(start, end) / STEP))


def _along(start: Vec2, end: Vec2) -> list[Vec2]:
    """The corners of the steps along an edge."""
    count = _steps(start, end)
    points = (start + (end - start) * (step / count) for step in range(count + 1))
    return [Vec2(_nearest(x), _nearest(y)) for x, y in points]


def _line(start: Vec2, end: Vec2) -> Iterator[Rect]:
    for first, last in itertools.pairwise(_along(start, end)):
        left, right = sorted((first.x, last.x))
        top, bottom = sorted((first.y, last.y))
        yield Rect(left, top, max(right, left + 1), max(bottom, top + 1))


def _fill(edges: list[tuple[Vec2, Vec2]]) -> list[Rect]:
    """Cut a polygon into level strips, and join those that have the same sides."""
    levels = sorted({point.y for start, end in edges for point in _along(start, end)})
    boxes: list[Rect] = []
    last: dict[tuple[float, float], int] = {}
    for top, bottom in itertools.pairwise(levels):
        y = (top + bottom) / 2
        crossings = sorted(
            _nearest(start.x + (end.x - start.x) * (y - start.y) / (end.y - start.y))
            for start, end in edges
            if (start.y < y) != (end.y < y)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            # A thin part must still stop a body.
            sides = (left, max(right, left + 1))
            if sides in last and boxes[last[sides]].bottom == top:
                boxes[last[sides]] = boxes[last[sides]]._replace(bottom=bottom)
            else:
                last[sides] = len(boxes)
                boxes.append(Rect(sides[0], top, sides[1], bottom))
    return boxes
