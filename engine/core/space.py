"""Where a tree's boxes are, in a grid of cells, so that a query looks only at what is near."""

import math
from typing import TYPE_CHECKING, Any

from engine.core.geometry import Rect

if TYPE_CHECKING:
    from engine.core.node import Node

CELL = 32
MAX_CELLS = 64
"""A box that covers more cells than this is kept apart, and offered to every query."""
LEEWAY = 6
NOWHERE = Rect(math.inf, math.inf, -math.inf, -math.inf)
Span = tuple[int, int, int, int]


class Entry:
    __slots__ = ("before", "box", "node", "room", "span")

    def __init__(self, node: Any) -> None:
        self.node = node
        self.box: Rect = node.box
        self.before = self.box
        """Where it was when the tick began."""
        self.room = NOWHERE
        """Holds both `before` and `box`. The cells of `span` cover it."""
        self.span: Span | None = None


class Space:
    """Members have a `box`. They, and the nodes above them, report their moves to `moved`.

    Nothing is measured until the first query, so a tree that makes none pays nothing.
    """

    def __init__(self) -> None:
        self.members: dict[Any, Entry | None] = {}
        self.moved: set[Node] = set()
        self.sensors: set[Any] = set()
        """The nodes whose `sense` is called at the end of each tick, when everything has moved."""
        self._is_sweeping = False
        self._cells: dict[tuple[int, int], set[Entry]] = {}
        self._large: set[Entry] = set()
        self._travelled: list[Entry] = []

    def add(self, node: "Node") -> None:
        self.members[node] = None
        self.moved.add(node)
        for each in node.lineage():
            each._moves = self.moved

    def remove(self, node: "Node") -> None:
        node._moves = None
        self.moved.discard(node)
        self.sensors.discard(node)
        if entry := self.members.pop(node, None):
            self._file(entry, None)

    def entry(self, node: "Node") -> Entry | None:
        self.refresh()
        return self.members.get(node)

    def near(self, box: Rect) -> set[Entry]:
        """All that may have been in a box during this tick, in no order."""
        self.refresh()
        left, top, right, bottom = span = _span(box)
        if _size(span) > len(self._cells):
            return {entry for entry in self.members.values() if entry}
        found = set(self._large)
        cells = self._cells
        for x in range(left, right + 1):
            for y in range(top, bottom + 1):
                if cell := cells.get((x, y)):
                    found |= cell
        return found

    def refresh(self) -> None:
        if not self.moved:
            return
        nodes = set(self.moved)
        self.moved.clear()
        above = [node for node in nodes if node._children]
        for node in above:
            for child in node._children.values():
                # A node that reports no moves has no member below it.
                if child._moves is not None and child not in nodes:
                    nodes.add(child)
                    above.append(child)
        for node in nodes:
            if node in self.members:
                self._measure(node)

    def _measure(self, node: Any) -> None:
        entry = self.members[node]
        if entry is None:
            entry = self.members[node] = Entry(node)
        elif not self._is_sweeping:
            entry.before = entry.box = node.box
        else:
            if entry.before is entry.box:
                self._travelled.append(entry)
            entry.box = node.box
        left, top, right, bottom = entry.box
        room = entry.room
        # A box is filed with room to move in, so that most ticks leave the cells alone.
        if not (room[0] <= left and room[1] <= top and right <= room[2] and bottom <= room[3]):
            entry.room = hull(entry.before, entry.box).grown(LEEWAY)
            self._file(entry, _span(entry.room))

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
        if span == entry.span:
            return
        self._large.discard(entry)
        for key in _keys(entry.span):
            self._cells[key].remove(entry)
            if not self._cells[key]:
                del self._cells[key]
        entry.span = span
        if span is not None and _size(span) > MAX_CELLS:
            self._large.add(entry)
        for key in _keys(span):
            self._cells.setdefault(key, set()).add(entry)


def hull(first: Rect, second: Rect) -> Rect:
    """The smallest rectangle round both."""
    if first is second:
        return first
    return Rect(
        min(first[0], second[0]), min(first[1], second[1]), max(first[2], second[2]), max(first[3], second[3])
    )


def _span(box: Rect) -> Span:
    return int(box[0] // CELL), int(box[1] // CELL), int(box[2] // CELL), int(box[3] // CELL)


def _size(span: Span) -> int:
    return (span[2] - span[0] + 1) * (span[3] - span[1] + 1)


def _keys(span: Span | None) -> list[tuple[int, int]]:
    if span is None or _size(span) > MAX_CELLS:
        return []
    return [(x, y) for x in range(span[0], span[2] + 1) for y in range(span[1], span[3] + 1)]
