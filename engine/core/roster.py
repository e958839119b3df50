"""The tree's bookkeeping: who is processed, and who is in which group, both in tree order."""

import bisect
from collections.abc import Callable, Iterable
from operator import attrgetter

from engine.core.node import Node

tree_order = attrgetter("_order")
CHANGES_WORTH_A_REBUILD = 200


def _skip(delta: float) -> None:
    pass


class Roster:
    """The bound `process` methods of the nodes that can run, so that a tick is one plain loop."""

    def __init__(self) -> None:
        self._members: set[Node] = set()
        self._listed: dict[Node, tuple[int, ...]] = {}
        self._orders: list[tuple[int, ...]] = []
        self._calls: list[Callable[[float], None]] = []
        self._joining: set[Node] = set()
        self._gaps: list[int] = []
        self._is_stale = False

    def add(self, node: Node) -> None:
        self._members.add(node)
        self._joining.add(node)

    def remove(self, node: Node) -> None:
        self._members.discard(node)
        self._joining.discard(node)
        self._blank(node)

    def refresh(self) -> None:
        """Pause, a process mode or the order has changed."""
        self._is_stale = True
        for node in [node for node in self._listed if not node.can_process]:
            self._blank(node)

    def _blank(self, node: Node) -> None:
        # A pass may be running over the list, so the slot is blanked now and closed later.
        if node in self._listed:
            index = bisect.bisect_left(self._orders, self._listed.pop(node))
            self._calls[index] = _skip
            self._gaps.append(index)

    def prepare(self) -> None:
        if self._is_stale or len(self._joining) + len(self._gaps) > CHANGES_WORTH_A_REBUILD:
            self._listed, self._orders, self._calls = {}, [], []
            self._joining, self._gaps, self._is_stale = set(self._members), [], False
        while self._gaps:
            index = max(self._gaps)
            self._gaps.remove(index)
            del self._orders[index], self._calls[index]
        if self._joining:
            for node in sorted(self._joining, key=tree_order):
                if node.can_process:
                    index = bisect.bisect_left(self._orders, node._order)
                    self._listed[node] = node._order
                    self._orders.insert(index, node._order)
                    self._calls.insert(index, node.process)
            self._joining.clear()

    def run(self, delta: float) -> None:
        for call in self._calls:
            call(delta)


class Index:
    """Nodes by group name and by class."""

    def __init__(self) -> None:
        self._members: dict[object, set[Node]] = {}
        self._sorted: dict[object, tuple[Node, ...]] = {}

    def add(self, node: Node, keys: Iterable[object]) -> None:
        for key in keys:
            self._members.setdefault(key, set()).add(node)
            self._sorted.pop(key, None)

    def remove(self, node: Node, keys: Iterable[object]) -> None:
        for key in keys:
            if key in self._members:
                self._members[key].discard(node)
                self._sorted.pop(key, None)

    def refresh(self) -> None:
        self._sorted.clear()

    def get(self, key: object) -> tuple[Node, ...]:
        if key not in self._sorted:
            self._sorted[key] = tuple(sorted(self._members.get(key, ()), key=tree_order))
        return self._sorted[key]
