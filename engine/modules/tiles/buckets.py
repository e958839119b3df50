"""Finding what lies in view among many things that never move."""

import math
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from engine.core.geometry import Rect

T = TypeVar("T")
SIDE = 256
MOST_SQUARES = 16
"""A thing that covers more is not filed, but looked at every time."""


def squares(box: Rect, side: int = SIDE) -> Iterator[tuple[int, int]]:
    """The column and row of each square that a box reaches into."""
    columns = range(math.floor(box.left / side), math.ceil(box.right / side))
    return ((x, y) for y in range(math.floor(box.top / side), math.ceil(box.bottom / side)) for x in columns)


def common(first: Rect, second: Rect) -> Rect:
    """Where two boxes overlap. It is inside out if they do not."""
    return Rect(*map(max, first[:2], second[:2]), *map(min, first[2:], second[2:]))


def _count(box: Rect) -> float:
    return (box.size.x // SIDE + 1) * (box.size.y // SIDE + 1)


class Buckets(Generic[T]):
    def __init__(self, things: Iterable[tuple[Rect, T]]) -> None:
        self._things = list(things)
        self._large: list[int] = []
        self._filed: dict[tuple[int, int], list[int]] = {}
        for index, (box, _) in enumerate(self._things):
            if _count(box) > MOST_SQUARES:
                self._large.append(index)
                continue
            for square in squares(box):
                self._filed.setdefault(square, []).append(index)

    def within(self, view: Rect) -> list[T]:
        """Those whose boxes overlap a view, in the order that they were given."""
        near = self._things
        if _count(view) < len(self._filed):
            found = {index for square in squares(view) for index in self._filed.get(square, ())}
            near = [self._things[index] for index in sorted(found.union(self._large))]
        return [thing for box, thing in near if box.overlaps(view)]
