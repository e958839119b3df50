"""A tree's boxes, sorted by their left edges, so that a query looks only at a strip of them."""

import math
from bisect import bisect_left, bisect_right
from operator import attrgetter
from typing import Any

from engine.core.geometry import Rect, new_tuple
from engine.core.node import Node
from engine.core.node2d import Node2D, reports_changes, shifts_of

WIDEST = 256
"""A wider box is kept apart, and tested by every query."""
GROUP = 4
"""A node with this many children is a group, which may move by SLACK before they are measured again."""
SLACK = 8.0
MARGIN = 1e-3
"""Queries reach this much further, so that rounding hides nothing from them."""
Edges = tuple[float, float, float, float]
_left_of = attrgetter("left")


class Entry:
    """Queries find it by `left`, `top`, `right` and `bottom`: a box round both `start` and `edges`."""

    __slots__ = ("across", "bottom", "down", "edges", "key", "left", "node", "right", "size", "start", "top")

    def __init__(self, node: Any) -> None:
        self.node: Any = node
        self.size: object = None
        """The `size` that `across` and `down` are half of, if its box is just that round its position."""
        self.across = 0.0
        self.down = 0.0
        self.edges = self.measured()
        self.start: Edges | None = None
        """Its edges when the tick began, if it has moved since and something senses moves."""
        self.left, self.top, self.right, self.bottom = self.edges
        self.key: float | None = None
        """What it is sorted by, or None if it is not in the sorted list."""

    def measured(self) -> Edges:
        """Its edges now. It also brings `size` up to date."""
        node = self.node
        kind: Any = type(node)
        if self.size is not node.size and kind.box is kind._plain_box and reports_changes(kind, Node2D):
            self.size = node.size
            self.across = node.size[0] / 2
            self.down = node.size[1] / 2
        left, top, right, bottom = node.box
        return left, top, right, bottom

    @property
    def box(self) -> Rect:
        return new_tuple(Rect, self.edges)

    @property
    def before(self) -> Rect:
        return new_tuple(Rect, self.start or self.edges)


class Space:
    """Members have a `box`. They, and the nodes above them, report their moves to `moved`.

    Nothing is measured until the first query, so a tree that makes none pays nothing.
    """

    def __init__(self) -> None:
        self.members: dict[Any, Entry | None] = {}
        self.moved: dict[Node, None] = {}
        self.sensors: set[Any] = set()
        """The nodes whose `sense` is called at the end of each tick, when everything has moved."""
        self.solids: set[Any] = set()
        """The members that stop bodies."""
        self.bodies: set[Any] = set()
        """The members whose `settle` is called before touches are found, while there are solids."""
        self.pressed: dict[Node, list[Node]] = {}
        """What each member has come against in this tick, which counts as a touch."""
        self._put_off: dict[Node, None] = {}
        """Nodes that have moved, but that are not of `_fresh_kind`, which the last query asked for."""
        self._fresh_kind: object = None
        self._is_sweeping = False
        self._travelled: list[Entry] = []
        self._carriers: set[Node] = set()
        """The nodes that have had a member below them."""
        self._anchors: dict[Node, tuple[float, float]] = {}
        """Where each group was when its children were last measured. Sensors allow no groups."""
        self._sorted: list[Entry] = []
        self._lefts: list[float] = []
        self._widest = 0.0
        self._wide: set[Entry] = set()

    def add(self, node: Node) -> None:
        self.members[node] = None
        self.moved[node] = None
        if node.node_traits.settles:
            self.bodies.add(node)
        if getattr(node, "_stops_bodies", False):
            self.solids.add(node)
        for level, each in enumerate(node.lineage()):
            each._moves = self.moved
            if level:
                self._carriers.add(each)
            # A group's members are all its own children.
            if level > 1 and self._anchors.pop(each, None) is not None:
                self.moved[each] = None

    def remove(self, node: Node) -> None:
        self.sensors.discard(node)
        if node._moves is not None:
            node._moves = None
            self.moved.pop(node, None)
            self._put_off.pop(node, None)
            self.solids.discard(node)
            self.bodies.discard(node)
            self._carriers.discard(node)
            self._anchors.pop(node, None)
            if entry := self.members.pop(node, None):
                self._unlist(entry)

    def entry(self, node: Node) -> Entry | None:
        self.refresh()
        return self.members.get(node)

    def near(self, box: Edges, kind: Any = object, asker: object = None) -> list[Entry]:
        """All of a class that may have been in a box during this tick, in no order, without the asker."""
        if kind is self._fresh_kind and not self._has_moved(kind):
            self._put_off.update(self.moved)
            self.moved.clear()
        else:
            self.refresh()
            self._fresh_kind = kind
        # A group's child may have been measured at one end of the slack, and be at the other end now.
        anchors = self._anchors
        reach = 2 * SLACK + MARGIN if anchors else MARGIN
        left, top, right, bottom = box
        left -= reach
        top -= reach
        right += reach
        bottom += reach
        lefts = self._lefts
        first = bisect_left(lefts, left - self._widest)
        strip = self._sorted[first : bisect_right(lefts, right, first)]
        strip += self._wide
        found = []
        for entry in strip:
            if top < entry.bottom and entry.top < bottom and left < entry.right:
                if entry.node is asker or not isinstance(entry.node, kind):
                    continue
                if anchors:
                    if entry.node.parent in anchors:
                        entry.edges = entry.measured()
                    if not _are_near(entry.edges, box):
                        continue
                found.append(entry)
        return found

    def _has_moved(self, kind: Any) -> bool:
        """A shot moves and then asks for enemies, which needs no new measure of the shot."""
        for node in self.moved:
            if isinstance(node, kind) or node in self._carriers:
                return True
        return self._is_sweeping or bool(self.sensors)

    def refresh(self) -> None:
        """Measure what has moved."""
        moved = self.moved
        if self._put_off:
            moved.update(self._put_off)
            self._put_off.clear()
        if self.sensors and self._anchors:
            moved.update(dict.fromkeys(self._anchors))
            self._anchors.clear()
        if not moved:
            return
        if not self._carriers.isdisjoint(moved):
            self._add_carried()
        are_few = len(moved) <= 8 + len(self._sorted) // 8
        self._measure(are_few)
        moved.clear()
        if not are_few:
            self._sort()

    def jumped(self, node: Node) -> None:
        """It was put where it is, and did not pass through what lies between."""
        self.refresh()
        for each in node.walk():
            if entry := self.members.get(each):
                entry.start = None

    def press(self, body: Node, solid: Node) -> None:
        """A solid has stopped a body."""
        self.pressed.setdefault(body, []).append(solid)
        self.pressed.setdefault(solid, []).append(body)

    def begin_tick(self) -> None:
        """Moves are followed from where they start only while something senses them."""
        if self.sensors:
            self.refresh()
        self._is_sweeping = bool(self.sensors)

    def end_tick(self) -> None:
        if self.sensors:
            self.refresh()
        for entry in self._travelled:
            entry.start = None
        self._travelled.clear()
        if self.pressed:
            self.pressed = {}

    def _add_carried(self) -> None:
        """What is below a node that has moved has moved too."""
        carriers = self._carriers
        pending = list(carriers.intersection(self.moved))
        while pending:
            node = pending.pop()
            children = node._children.values()
            if len(children) >= GROUP and self._is_within_slack(node):
                continue
            for child in children:
                if child._moves is not None and child not in self.moved:
                    self.moved[child] = None
                    if child in carriers:
                        pending.append(child)

    def _is_within_slack(self, group: Node) -> bool:
        """If it is not, it is anchored anew. `simulate` shows the gain."""
        shifts = None if self.sensors or self._is_sweeping else shifts_of(group)
        anchor = self._anchors.pop(group, None)
        if shifts is None:
            return False
        x = y = 0.0
        for across, down in shifts:
            x += across
            y += down
        place = (x, y)
        if anchor is not None and math.dist(anchor, place) <= SLACK:
            self._anchors[group] = anchor
            return True
        if self._carriers.isdisjoint(group._children.values()):
            self._anchors[group] = place
        return False

    def _measure(self, relists: bool) -> None:
        """Without `relists`, the list must be sorted afterwards."""
        members = self.members
        is_sweeping = self._is_sweeping
        parent = shifts = None
        node: Any
        for node in self.moved:
            if (entry := members.get(node)) is None:
                if node in members:
                    entry = members[node] = Entry(node)
                    self._list(entry)
                continue
            if node.parent is not parent:
                parent = node.parent
                shifts = parent._shifts or shifts_of(parent)
            if entry.size is node.size and shifts is not None and not node._stored_rotation:
                # `Area.box` written out, which the `crowd` benchmark needs of every area in every tick.
                x, y = node._stored_position
                for across, down in shifts:
                    x += across
                    y += down
                across = entry.across
                down = entry.down
                edges = way = (x - across, y - down, x + across, y + down)
            else:
                edges = way = entry.measured()
            if is_sweeping:
                if entry.start is None:
                    entry.start = entry.edges
                    self._travelled.append(entry)
                way = hull(entry.start, edges)
            entry.edges = edges
            entry.left, entry.top, entry.right, entry.bottom = way
            # What flies straight up or down keeps its place in the list.
            if relists and (entry.left != entry.key or entry.right - entry.left > self._widest):
                self._unlist(entry)
                self._list(entry)

    def _sort(self) -> None:
        # They are nearly in order already.
        entries = [*self._sorted, *self._wide]
        listed = self._sorted = []
        self._wide.clear()
        widest = 0.0
        for entry in entries:
            entry.key = entry.left
            width = entry.right - entry.left
            if width <= widest:
                listed.append(entry)
            elif width <= WIDEST:
                listed.append(entry)
                widest = width
            else:
                entry.key = None
                self._wide.add(entry)
        self._widest = widest
        listed.sort(key=_left_of)
        self._lefts = [entry.left for entry in listed]

    def _list(self, entry: Entry) -> None:
        width = entry.right - entry.left
        if width <= WIDEST:
            entry.key = entry.left
            index = bisect_left(self._lefts, entry.left)
            self._lefts.insert(index, entry.left)
            self._sorted.insert(index, entry)
            if width > self._widest:
                self._widest = width
        else:
            self._wide.add(entry)

    def _unlist(self, entry: Entry) -> None:
        if entry.key is None:
            self._wide.discard(entry)
            return
        index = self._sorted.index(entry, bisect_left(self._lefts, entry.key))
        del self._lefts[index]
        del self._sorted[index]
        entry.key = None


def _are_near(first: Edges, second: Edges) -> bool:
    left, top, right, bottom = first
    is_level = top < second[3] + MARGIN and second[1] < bottom + MARGIN
    return is_level and left < second[2] + MARGIN and second[0] < right + MARGIN


def hull(first: Edges, second: Edges) -> Rect:
    """The smallest rectangle round both."""
    # Every sweep comes here, and `min` and `max` take three times as long.
    left = first[0] if first[0] <= second[0] else second[0]
    top = first[1] if first[1] <= second[1] else second[1]
    right = first[2] if first[2] >= second[2] else second[2]
    bottom = first[3] if first[3] >= second[3] else second[3]
    return new_tuple(Rect, (left, top, right, bottom))
