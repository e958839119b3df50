"""Where a tree's boxes are, in a grid of cells, so that a query looks only at what is near."""

import itertools
from math import floor, inf
from typing import TYPE_CHECKING, Any

from engine.core.geometry import Rect

if TYPE_CHECKING:
    from engine.core.node import Node

CELL = 32
MAX_CELLS = 64
"""A box that covers more cells than this is kept apart, and offered to every query."""
NOWHERE = (inf, inf, -inf, -inf)
Edges = tuple[float, float, float, float]
Span = tuple[int, int, int, int]


class Entry:
    __slots__ = ("before", "box", "keys", "node", "room")

    def __init__(self, node: Any) -> None:
        self.node = node
        self.box: Rect = node.box
        self.before = self.box
        """Where it was when the tick began."""
        self.room: Edges = NOWHERE
        """The edges of its cells, which hold both `before` and `box`."""
        self.keys: tuple[tuple[int, int], ...] = ()


class Space:
    """Members have a `box`. They, and the nodes above them, report their moves to `moved`.

    Nothing is measured until the first query, so a tree that makes none pays nothing.
    """

    def __init__(self) -> None:
        self.members: dict[Any, Entry | None] = {}
        self.moved: dict[Node, None] = {}
        self.sensors: set[Any] = set()
        """The nodes whose `sense` is called at the end of each tick, when everything has moved."""
        self._is_sweeping = False
        self._cells: dict[tuple[int, int], set[Entry]] = {}
        self._large: set[Entry] = set()
        self._travelled: list[Entry] = []

    def add(self, node: "Node") -> None:
        self.members[node] = None
        self.moved[node] = None
        for each in node.lineage():
            each._moves = self.moved

    def remove(self, node: "Node") -> None:
        node._moves = None
        self.moved.pop(node, None)
        self.sensors.discard(node)
        if entry := self.members.pop(node, None):
            self._file(entry, None)

    def entry(self, node: "Node") -> Entry | None:
        self.refresh()
        return self.members.get(node)

    def near(self, box: Rect) -> set[Entry]:
        """All that may have been in a box during this tick, in no order."""
        self.refresh()
        left, top, right, bottom = _span(box)
        cells = self._cells
        if (right - left + 1) * (bottom - top + 1) > len(cells):
            return {entry for entry in self.members.values() if entry}
        found = self._large.copy()
        for x in range(left, right + 1):
            for y in range(top, bottom + 1):
                if cell := cells.get((x, y)):
                    found |= cell
        return found

    def refresh(self) -> None:
        moved = self.moved
        members = self.members
        # This loop is half of the `crowd` benchmark's step, so it calls little.
        while moved:
            node: Any = moved.popitem()[0]
            for child in node._children.values():
                # A node that reports no moves has no member below it.
                if child._moves is not None:
                    moved[child] = None
            if (entry := members.get(node)) is None:
                if node not in members:
                    continue
                entry = members[node] = Entry(node)
            elif self._is_sweeping:
                if entry.before is entry.box:
                    self._travelled.append(entry)
                entry.box = node.box
            else:
                entry.before = entry.box = node.box
            box = entry.box
            left, top, right, bottom = entry.room
            if not (left <= box.left and top <= box.top and box.right < right and box.bottom < bottom):
                self._file(entry, _span(hull(entry.before, box)))

    def jumped(self, node: "Node") -> None:
        """It was put where it is, and did not pass through what lies between."""
        self.refresh()
        for each in node.walk():
            if entry := self.members.get(each):
                entry.before = entry.box

    def begin_tick(self) -> None:
        """Moves are followed from where they start only while something senses them."""
        if self.sensors:
            self.refresh()
        self._is_sweeping = bool(self.sensors)

    def end_tick(self) -> None:
        if self.sensors:
            self.refresh()
        for entry in self._travelled:
            entry.before = entry.box
        self._travelled.clear()

    def _file(self, entry: Entry, span: Span | None) -> None:
        cells = self._cells
        self._large.discard(entry)
        for key in entry.keys:
            cells[key].remove(entry)
            if not cells[key]:
                del cells[key]
        entry.keys = ()
        if span is None:
            return
        left, top, right, bottom = span
        entry.room = (left * CELL, top * CELL, (right + 1) * CELL, (bottom + 1) * CELL)
        if (right - left + 1) * (bottom - top + 1) > MAX_CELLS:
            self._large.add(entry)
            return
        entry.keys = tuple(itertools.product(range(left, right + 1), range(top, bottom + 1)))
        for key in entry.keys:
            if key in cells:
                cells[key].add(entry)
            else:
                cells[key] = {entry}


def hull(first: Rect, second: Rect) -> Rect:
    """The smallest rectangle round both."""
    if first is second:
        return first
    return Rect(
        min(first[0], second[0]), min(first[1], second[1]), max(first[2], second[2]), max(first[3], second[3])
    )


def _span(box: Rect) -> Span:
    return floor(box.left / CELL), floor(box.top / CELL), floor(box.right / CELL), floor(box.bottom / CELL)
