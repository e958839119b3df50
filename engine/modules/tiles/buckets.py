"""Squares of the plane, for finding which parts of a map are in view."""

import math
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from engine.core.geometry import Rect, new_tuple

T = TypeVar("T")
SIDE = 256
DRAWN_WHOLE = 1024
"""A picture with a longer side than this is composed and drawn in squares of SIDE pixels."""
CHUNKS_KEPT = 512
MOST_SQUARES = 16
"""An item that covers more squares is not indexed, but tested on every query."""
STEP = 64


def widened(view: Rect) -> Rect:
    """A view grown to multiples of STEP, so that what is found in it holds through a small move."""
    left, top, right, bottom = view
    edges = (left // STEP * STEP, top // STEP * STEP, (right // STEP + 1) * STEP, (bottom // STEP + 1) * STEP)
    return new_tuple(Rect, edges)


def squares(box: Rect, side: int = SIDE) -> Iterator[tuple[int, int]]:
    """The column and row of each square that a box overlaps."""
    columns = range(math.floor(box.left / side), math.ceil(box.right / side))
    return ((x, y) for y in range(math.floor(box.top / side), math.ceil(box.bottom / side)) for x in columns)


def intersection(first: Rect, second: Rect) -> Rect:
    """Where two boxes overlap. It is inside out if they do not."""
    return Rect(*map(max, first[:2], second[:2]), *map(min, first[2:], second[2:]))


def around(boxes: Iterable[Rect]) -> Rect:
    """The smallest box that holds them all."""
    lefts, tops, rights, bottoms = zip(*(list(boxes) or [Rect(0, 0, 0, 0)]), strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))


def chunks(bounds: Rect, view: Rect) -> list[Rect]:
    """The parts of a picture that a view overlaps. A small picture is one part."""
    is_small = min(bounds) >= 0 and max(bounds) <= DRAWN_WHOLE
    side = DRAWN_WHOLE if is_small else SIDE
    right = math.ceil(bounds.right)
    bottom = math.ceil(bounds.bottom)
    if is_small and bounds.overlaps(view):
        return [Rect(0, 0, right, bottom)]
    return [
        Rect(x * side, y * side, min((x + 1) * side, right), min((y + 1) * side, bottom))
        for x, y in squares(intersection(bounds, view), side)
    ]


def _count(box: Rect, side: int) -> float:
    return (box.size.x // side + 1) * (box.size.y // side + 1)


class Buckets(Generic[T]):
    """A spatial index of items that never move."""

    def __init__(self, items: Iterable[tuple[Rect, T]], side: int = SIDE) -> None:
        self._side = side
        self._items = list(items)
        self._large: list[int] = []
        self._by_square: dict[tuple[int, int], list[int]] = {}
        for index, (box, _) in enumerate(self._items):
            if _count(box, side) > MOST_SQUARES:
                self._large.append(index)
                continue
            for square in squares(box, side):
                self._by_square.setdefault(square, []).append(index)

    def within(self, view: Rect) -> list[T]:
        """The items whose boxes overlap a view, in the order that they were given."""
        near = self._items
        if _count(view, self._side) < len(self._by_square):
            found = {
                index for square in squares(view, self._side) for index in self._by_square.get(square, ())
            }
            near = [self._items[index] for index in sorted(found.union(self._large))]
        return [item for box, item in near if box.overlaps(view)]
