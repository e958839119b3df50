"""The scene tree: nodes, a fixed tick, pause, chance and shared services."""

import random
from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast

from engine.core.canvas import ORIGIN, SCREEN, Canvas, Place, screen_of
from engine.core.geometry import ZERO
from engine.core.input import Input, InputEvent
from engine.core.node import Node, ProcessMode
from engine.core.node2d import stacking
from engine.core.output import Display, Speaker
from engine.core.roster import Index, Roster
from engine.core.tween import Tween

T = TypeVar("T")
N = TypeVar("N", bound=Node)

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND
RULES = 2
"""Goes up with each release that corrects play. A replay is played by the rules that it was recorded with."""
_INPUT_TAKERS = object()


class SceneTree:
    """Holds nodes and steps them. It needs no window, and shares nothing with any other tree."""

    def __init__(self, seed: int = 0, canvas: tuple[float, float] = SCREEN.size) -> None:
        self.screen = screen_of(canvas)
        """The canvas, which the window scales to fit."""
        self.input = Input()
        self.speaker = Speaker()
        self.display = Display()
        self.camera_offset = ZERO
        self.camera_shake = ZERO
        """The part of `camera_offset` that is only for looks."""
        self.rules = RULES
        self.on_event: Callable[[str, dict[str, Any]], None] | None = None
        self.host: Node | None = None
        """The node of another tree that this one runs inside."""
        self._paused = False
        self._roster, self._index = Roster(), Index()
        self._tweens: dict[Tween, None] = {}
        self._deferred: list[tuple[Callable[..., object], tuple[object, ...], Node | None]] = []
        self._doomed: list[Node] = []
        self._services: dict[type, object] = {}
        self._wire_depth = 0
        self.rewind(seed)
        self.root = Node(name="root")
        self._admit([self.root])

    def rewind(self, seed: int) -> None:
        """Start time and chance again, with nothing held and nothing paused."""
        self.seed, self.ticks = seed, 0
        self.random = random.Random(f"rules {seed}")
        """Chance that changes play."""
        self.decoration = random.Random(f"decoration {seed}")
        """Chance that only changes looks and sounds."""
        self.input.clear()
        self._deferred.clear()
        self.paused = False

    @property
    def time(self) -> float:
        return self.ticks / TICKS_PER_SECOND

    @property
    def paused(self) -> bool:
        return self._paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        if paused != self._paused:
            self._paused = paused
            self._roster.refresh()

    def add(self, node: N) -> N:
        return self.root.add_child(node)

    def step(self, ticks: int = 1) -> None:
        """Run whole ticks: input, `process`, deferred calls, timers and tweens, frees."""
        for _ in range(ticks):
            self.ticks += 1
            tweens = tuple(self._tweens)
            self.input._begin_tick(self._offer, self.camera_offset, self.camera_shake)
            self._roster.prepare()
            self._roster.run(TICK)
            if self._deferred:
                self._run_deferred()
            for tween in tweens:
                if tween.is_running and tween.node.can_process:
                    tween.advance(TICK)
            while self._doomed:
                self._doomed.pop().free()

    def run_for(self, seconds: float) -> None:
        self.step(round(seconds * TICKS_PER_SECOND))

    def draw(self, canvas: Canvas, depth: int = 0) -> None:
        outer = canvas.screen, canvas.world_offset, canvas.base_depth
        canvas.screen, canvas.world_offset, canvas.base_depth = self.screen, self.camera_offset, depth
        self.root.paint(canvas, Place(*self.camera_offset, depth=depth))
        canvas.screen, canvas.world_offset, canvas.base_depth = outer
        if self.host is None:
            canvas.place, canvas.observer = ORIGIN, None

    def call_deferred(self, callback: Callable[..., object], *args: object, node: Node | None = None) -> None:
        self._deferred.append((callback, args, node))

    # Finding things. Nodes that are queued to be freed are not found.

    def nodes_in_group(self, group: str) -> tuple[Node, ...]:
        return self._index.get(group)

    def find_all(self, kind: type[N]) -> tuple[N, ...]:
        return cast(tuple[N, ...], self._index.get(kind))

    def find(self, kind: type[N]) -> N | None:
        return next(iter(self.find_all(kind)), None)

    def provide(self, service: object, kind: type | None = None) -> None:
        """Make an object, such as a game's tunables, available to every node by its class."""
        self._services[kind or type(service)] = service

    def get(self, kind: type[T]) -> T:
        if kind not in self._services:
            raise LookupError(f"this tree has no {kind.__name__}; give it one with tree.provide")
        return cast(T, self._services[kind])

    # The life cycle, called by nodes

    def _admit(self, nodes: Iterable[Node]) -> None:
        nodes = tuple(nodes)
        for node in nodes:
            self._enter(node)
        for node in nodes:
            # A child that is added in `enter_tree` gets ready along with its parent's others.
            if node.parent is None or node.parent._is_ready:
                self._make_ready(node)

    def _enter(self, node: Node) -> None:
        node._tree = self
        self._link(node)
        self._tweens.update(node._tweens)
        parent = node.parent
        node.is_queued_for_deletion = node._is_doomed or (
            parent is not None and parent.is_queued_for_deletion
        )
        if not node.is_queued_for_deletion:
            self._index.add(node, _keys(node))
            if node._processes:
                self._roster.add(node)
        node.enter_tree()
        for child in node.children:
            if child._tree is None and child.parent is node and node._tree is self:
                self._enter(child)

    def _make_ready(self, node: Node) -> None:
        # Ready ones too at first: one that was away may have come back with new nodes below it.
        waiting = list(node._children.values())
        while waiting:
            for child in waiting:
                if child._tree is self and child.parent is node:
                    self._make_ready(child)
            waiting = [each for each in node._children.values() if not each._is_ready and each._tree is self]
        if not node._is_ready and node._tree is self:
            node._is_ready = True
            node.ready()

    def _exit(self, node: Node) -> None:
        if node._is_leaving:
            return
        node._is_leaving = True
        try:
            self._exit_children(node)
            node.exit_tree()
            # Any that `exit_tree` has just added.
            self._exit_children(node)
        finally:
            node._is_leaving = False
        self._withdraw(node)
        for tween in node._tweens:
            self._tweens.pop(tween, None)
        node._tree = None

    def _exit_children(self, node: Node) -> None:
        for child in reversed(node.children):
            if child._tree is self and child.parent is node:
                self._exit(child)

    def _withdraw(self, node: Node) -> None:
        self._index.remove(node, _keys(node))
        if node._processes:
            self._roster.remove(node)

    def _queue_free(self, node: Node) -> None:
        self._doomed.append(node)
        node._is_doomed = True
        for each in node.walk():
            each.is_queued_for_deletion = True
            self._withdraw(each)

    def _link(self, node: Node) -> None:
        parent, mode = node.parent, node.process_mode
        node._order = (*parent._order, node._serial) if parent else ()
        if mode is ProcessMode.INHERIT:
            mode = parent._mode if parent else ProcessMode.PAUSABLE
        node._mode = mode

    def _relink(self, node: Node) -> None:
        for each in node.walk():
            self._link(each)
        self._roster.refresh()
        self._index.refresh()

    def _offer(self, event: InputEvent) -> bool:
        takers = [(stacking(node), node._order, node) for node in self._index.get(_INPUT_TAKERS)]
        shown = sorted((taker for taker in takers if taker[0] is not None), key=lambda taker: taker[:2])
        return any(node.can_process and node.input(event) for _, _, node in reversed(shown))

    def _run_deferred(self) -> None:
        calls, self._deferred = self._deferred, []
        for callback, args, node in calls:
            if node is None or not node.is_freed:
                callback(*args)


def _keys(node: Node) -> tuple[object, ...]:
    keys = (*type(node).__mro__[:-1], *node.groups)
    return (*keys, _INPUT_TAKERS) if node._takes_input else keys
