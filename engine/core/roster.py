"""The lists of a tree: the nodes to process, and the nodes of each group and class, in tree order."""

import bisect
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any

from engine.core.error_notes import note_node
from engine.core.node import Node

tree_order = attrgetter("_order")


def _skip(delta: float) -> None:
    pass


class _Paced:
    """The `process` of a node whose time does not run at the tree's rate."""

    def __init__(self, node: Node) -> None:
        self.__self__ = node

    def __call__(self, delta: float) -> None:
        self.__self__.process(delta * self.__self__._pace)


def _call_for(node: Node) -> Callable[[float], None]:
    return node.process if node._pace == 1 else _Paced(node)


class ProcessList:
    """The bound `process` methods of the nodes that can run, so that a tick is one plain loop.

    A node that comes or goes changes only its own entry. Sorting them all again would make such a tick
    many times slower: see `with_turnover_x` in the `tick` benchmark.
    """

    def __init__(self) -> None:
        self._members: set[Node] = set()
        self._listed: dict[Node, tuple[float, ...]] = {}
        self._orders: list[tuple[float, ...]] = []
        self._calls: list[Callable[[float], None]] = []
        self._pending: set[Node] = set()
        self._gaps: list[int] = []
        self._is_stale = False

    def add(self, node: Node) -> None:
        self._members.add(node)
        self._pending.add(node)

    def remove(self, node: Node) -> None:
        self._members.discard(node)
        self._pending.discard(node)
        self._blank(node)

    def refresh(self) -> None:
        """Pause, a process mode or the order has changed."""
        self._is_stale = True
        for node in [node for node in self._listed if not node.can_process]:
            self._blank(node)

    def pace_changed(self, node: Node) -> None:
        if node in self._listed:
            self._calls[bisect.bisect_left(self._orders, self._listed[node])] = _call_for(node)

    def _blank(self, node: Node) -> None:
        # A pass may be running over the list, so the slot is blanked now and closed later.
        if node in self._listed:
            index = bisect.bisect_left(self._orders, self._listed.pop(node))
            self._calls[index] = _skip
            self._gaps.append(index)

    def prepare(self) -> None:
        if self._is_stale:
            self._listed = {}
            self._orders = []
            self._calls = []
            self._gaps = []
            self._pending = set(self._members)
            self._is_stale = False
        if not self._gaps and not self._pending:
            return
        for index in sorted(self._gaps, reverse=True):
            del self._orders[index]
            del self._calls[index]
        self._gaps.clear()
        for node in sorted(self._pending, key=tree_order):
            if node.can_process:
                index = bisect.bisect_left(self._orders, node._order)
                self._listed[node] = node._order
                self._orders.insert(index, node._order)
                self._calls.insert(index, _call_for(node))
        self._pending.clear()

    def run(self, delta: float) -> None:
        try:
            for call in self._calls:
                call(delta)
        except Exception as error:
            owner = getattr(call, "__self__", None)
            note_node(error, owner if isinstance(owner, Node) else None)
            raise


class Index:
    """Nodes by group name and by class. Sorting at every lookup would make simulating a quarter slower."""

    def __init__(self) -> None:
        self._members: dict[object, set[Node]] = {}
        self._sorted: dict[object, tuple[Node, ...]] = {}

    def add(self, node: Node, keys: Iterable[object]) -> None:
        for key in keys:
            self._members.setdefault(key, set()).add(node)
            self._sorted.pop(key, None)

    def remove(self, node: Node, keys: Iterable[object]) -> None:
        for key in keys:
            if node in self._members.get(key, ()):
                self._members[key].remove(node)
                self._sorted.pop(key, None)

    def refresh(self) -> None:
        self._sorted.clear()

    def count(self, key: object) -> int:
        return len(self._members.get(key, ()))

    def get(self, key: object) -> tuple[Any, ...]:
        found = self._sorted.get(key)
        if found is None:
            found = self._sorted[key] = tuple(sorted(self._members.get(key, ()), key=tree_order))
        return found
