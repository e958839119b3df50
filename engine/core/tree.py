"""The scene tree: nodes, a fixed tick, pause, random numbers and shared services."""

import random
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from engine.core.canvas import ORIGIN, SCREEN, Canvas, Place, screen_of
from engine.core.director import Director
from engine.core.error_notes import note_node
from engine.core.geometry import ZERO, Rect
from engine.core.input import Input, InputEvent
from engine.core.node import Node, ProcessMode
from engine.core.node2d import layer_and_z_index
from engine.core.output import Display, Speaker
from engine.core.roster import Index, ProcessList, tree_order
from engine.core.rules import DISABLED_AREAS_LOSE_TOUCH
from engine.core.space import Space
from engine.core.tween import Tween

T = TypeVar("T")
N = TypeVar("N", bound=Node)

TICKS_PER_SECOND = 60
"""How often a tree steps."""
TICK = 1 / TICKS_PER_SECOND
"""The seconds that one tick lasts."""
RULES = 3
"""The rules number of new runs. It goes up with each release that changes how a scene plays."""
_INPUT_TAKERS = object()


class SceneTree:
    """Holds nodes and steps them. It needs no window, and shares nothing with any other tree."""

    def __init__(self, seed: int = 0, canvas: tuple[float, float] = SCREEN.size) -> None:
        self.screen = screen_of(canvas)
        """The canvas, which the window scales to fit."""
        self.input = Input()
        """The actions that are held, and the way in for keys, bots and tests."""
        self.speaker = Speaker()
        """Plays sounds and music."""
        self.display = Display()
        """How the player wants it to be shown."""
        self.camera_offset = ZERO
        """How far a Camera has shifted the world on the canvas."""
        self.camera_shake = ZERO
        """The part of `camera_offset` that is only for looks."""
        self.rules = RULES
        """The rules number that it plays by, which is older in an old replay."""
        self.on_event: Callable[[str, dict[str, Any]], None] | None = None
        """A callback for each `Event`, given its name and its arguments by name."""
        self.on_signal: Callable[[Node, str, tuple[Any, ...]], None] | None = None
        """A callback for every signal, given the node, the signal's name and its arguments."""
        self.host: Node | None = None
        """The node of another tree that this one runs inside."""
        self._paused = False
        self._process_list = ProcessList()
        self._index = Index()
        self._tweens: dict[Tween, None] = {}
        self._deferred: list[tuple[Callable[..., object], tuple[object, ...], Node | None]] = []
        self._free_queue: list[Node] = []
        self._services: dict[type, Any] = {}
        self._wire_depth = 0
        self.space = Space()
        """Internal: the spatial index of its areas."""
        self.director = Director()
        """The game's side of scores, boosts and difficulty."""
        self.seed = seed
        """The seed of both generators."""
        self.ticks = 0
        """How many ticks it has run."""
        self.random = random.Random()
        """The seeded generator for whatever changes play."""
        self.decoration = random.Random()
        """The seeded generator for what only changes looks and sounds."""
        self.rewind(seed)
        self.root = Node(name="root")
        """The node that holds all others."""
        self._enter_and_ready([self.root])

    def rewind(self, seed: int) -> None:
        """Reset the tick count and reseed the generators, with nothing held and nothing paused."""
        self.seed = seed
        self.ticks = 0
        self.random.seed(f"rules {seed}")
        self.decoration.seed(f"decoration {seed}")
        self.input.clear()
        self._deferred.clear()
        self.director.rewind()
        self.paused = False

    @property
    def time(self) -> float:
        """The seconds that it has run."""
        return self.ticks / TICKS_PER_SECOND

    @property
    def view(self) -> Rect:
        """The part of the world that is on the canvas, not counting a Camera's shake."""
        return self.screen.moved(self.camera_shake - self.camera_offset)

    @property
    def paused(self) -> bool:
        """Whether it is paused. Each node's `process_mode` says if it runs then."""
        return self._paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        if paused != self._paused:
            self._paused = paused
            self._process_list.refresh()

    def add(self, node: N) -> N:
        """Add a node under the root, and return it."""
        return self.root.add_child(node)

    def step(self, ticks: int = 1) -> None:
        """Run whole ticks: input, `process`, deferred calls, timers and tweens, touches, frees."""
        space = self.space
        for _ in range(ticks):
            self.ticks += 1
            tweens = tuple(self._tweens)
            space.begin_tick()
            if not self._paused:
                self.director.tick(TICK)
            self.input._begin_tick(self._dispatch_input, self.camera_offset, self.camera_shake)
            self._process_list.prepare()
            self._process_list.run(TICK)
            if self._deferred:
                self._run_deferred()
            for tween in tweens:
                if tween.is_running and tween.node.can_process:
                    _call(tween.node, tween.advance, TICK * tween.node._pace)
            for body in sorted(space.bodies, key=tree_order) if space.solids else ():
                if body.can_process:
                    _call(body, body.settle)
            for sensor in sorted(space.sensors, key=tree_order) if space.sensors else ():
                if sensor.can_process:
                    _call(sensor, sensor.sense)
            space.end_tick()
            while self._free_queue:
                self._free_queue.pop().free()

    def run_for(self, seconds: float) -> None:
        """Step for some seconds of game time, without waiting."""
        self.step(round(seconds * TICKS_PER_SECOND))

    def draw(self, canvas: Canvas, depth: int = 0) -> None:
        """Paint every visible node on a canvas."""
        outer = canvas.screen, canvas.world_offset, canvas.base_depth
        canvas.screen = self.screen
        canvas.world_offset = self.camera_offset
        canvas.base_depth = depth
        self.root.paint(canvas, Place(*self.camera_offset, depth=depth))
        canvas.screen, canvas.world_offset, canvas.base_depth = outer
        if self.host is None:
            canvas.place = ORIGIN
            canvas.observer = None

    def call_deferred(self, callback: Callable[..., object], *args: object, node: Node | None = None) -> None:
        """Call something after this tick's `process` pass, before timers and tweens."""
        self._deferred.append((callback, args, node))

    # Finding things. Nodes that are queued to be freed are not found.

    def nodes_in_group(self, group: str) -> tuple[Node, ...]:
        """The nodes of a group, in tree order."""
        return self._index.get(group)

    def find_all(self, kind: type[N]) -> tuple[N, ...]:
        """The nodes of a class, in tree order."""
        return self._index.get(kind)

    def find(self, kind: type[N]) -> N | None:
        """The first node of a class, or None."""
        found = self._index.get(kind)
        return found[0] if found else None

    @property
    def node_count(self) -> int:
        """How many nodes it holds."""
        return self._index.count(Node)

    def get_or_make(self, kind: type[T]) -> T:
        """Internal: like `get`, but a tree that has none is given a new one."""
        if kind not in self._services:
            self.provide(kind())
        return self.get(kind)

    def provide(self, service: object, kind: type | None = None) -> None:
        """Make an object, such as a game's tunables, available to every node by its class."""
        self._services[kind or type(service)] = service

    def get(self, kind: type[T]) -> T:
        """The object of a class that `provide` was given. Raises LookupError if there is none."""
        if kind not in self._services:
            self.director.supply()
            if kind not in self._services:
                raise LookupError(f"this tree has no {kind.__name__}; give it one with tree.provide")
        service: T = self._services[kind]
        return service

    # The life cycle, called by nodes

    def _enter_and_ready(self, nodes: Iterable[Node]) -> None:
        nodes = tuple(nodes)
        for node in nodes:
            self._enter(node)
        for node in nodes:
            # A child that is added in `enter_tree` gets ready along with its parent's others.
            if node.parent is None or node.parent._is_ready:
                self._make_ready(node)

    def _enter(self, node: Node) -> None:
        traits = node.node_traits
        for group in traits.groups:
            node.add_to_group(group)
        node._tree = self
        self._link(node)
        self._tweens.update(node._tweens)
        parent = node.parent
        node.is_queued_for_deletion = node._is_in_free_queue or (
            parent is not None and parent.is_queued_for_deletion
        )
        if not node.is_queued_for_deletion:
            self._index.add(node, _keys(node))
            if node._processes:
                self._process_list.add(node)
            if traits.has_box:
                self.space.add(node)
            if traits.senses or (traits.has_box and getattr(node, "detects", False)):
                self.space.sensors.add(node)
        _call(node, node.enter_tree)
        for child in node.children:
            if child._tree is None and child.parent is node and node._tree is self:
                self._enter(child)

    def _make_ready(self, node: Node) -> None:
        # Visit ready children too: they may have gained children while out of the tree.
        waiting = list(node._children.values())
        while waiting:
            for child in waiting:
                if child._tree is self and child.parent is node:
                    self._make_ready(child)
            waiting = [each for each in node._children.values() if not each._is_ready and each._tree is self]
        if not node._is_ready and node._tree is self:
            node._is_ready = True
            _call(node, node.ready)

    def _exit(self, node: Node) -> None:
        if node._is_exiting:
            return
        node._is_exiting = True
        try:
            self._exit_children(node)
            _call(node, node.exit_tree)
            # `exit_tree` may have added children.
            self._exit_children(node)
        finally:
            node._is_exiting = False
        if not node.is_queued_for_deletion:
            self._unregister(node)
        for tween in node._tweens:
            self._tweens.pop(tween, None)
        node._tree = None

    def _exit_children(self, node: Node) -> None:
        for child in reversed(node.children):
            if child._tree is self and child.parent is node:
                self._exit(child)

    def _unregister(self, node: Node) -> None:
        self.space.remove(node)
        self._index.remove(node, _keys(node))
        if node._processes:
            self._process_list.remove(node)

    def _queue_free(self, node: Node) -> None:
        self._free_queue.append(node)
        node._is_in_free_queue = True
        for each in node.walk():
            each.is_queued_for_deletion = True
            self._unregister(each)

    def _link(self, node: Node) -> None:
        parent = node.parent
        mode = node._own_mode
        node._order = (*parent._order, node._serial) if parent else ()
        if mode is ProcessMode.INHERIT:
            mode = parent._mode if parent else ProcessMode.PAUSABLE
        node._mode = mode
        node._pace = node.time_scale * parent._pace if parent else node.time_scale

    def _set_pace(self, node: Node, scale: float) -> None:
        for each in node.walk():
            own = scale if each is node else each.time_scale
            each._pace = own * each.parent._pace if each.parent else own
            self._process_list.pace_changed(each)

    def _relink(self, node: Node) -> None:
        for each in node.walk():
            self._link(each)
            if each._mode is ProcessMode.DISABLED and each in self.space.sensors:
                self.call_deferred(self._lose_touch, each, node=each)
        self._process_list.refresh()
        self._index.refresh()

    def _lose_touch(self, sensor: Node) -> None:
        is_disabled = sensor._mode is ProcessMode.DISABLED and self.rules >= DISABLED_AREAS_LOSE_TOUCH
        if is_disabled and hasattr(sensor, "lose_touch"):
            sensor.lose_touch()

    def _dispatch_input(self, event: InputEvent) -> bool:
        takers = [
            (_call(node, layer_and_z_index, node), node._order, node)
            for node in self._index.get(_INPUT_TAKERS)
        ]
        shown = sorted((taker for taker in takers if taker[0] is not None), key=lambda taker: taker[:2])
        return any(node.can_process and _call(node, node.input, event) for _, _, node in reversed(shown))

    def _run_deferred(self) -> None:
        calls = self._deferred
        self._deferred = []
        for callback, args, node in calls:
            if node is None or not node.is_freed:
                try:
                    callback(*args)
                except Exception as error:
                    owner = getattr(callback, "__self__", None)
                    note_node(error, owner if isinstance(owner, Node) else node)
                    raise


def _call(node: Node | None, function: Callable[..., T], *args: object) -> T:
    try:
        return function(*args)
    except Exception as error:
        note_node(error, node)
        raise


def _keys(node: Node) -> tuple[object, ...]:
    keys = (*type(node).__mro__[:-1], *node.groups)
    return (*keys, _INPUT_TAKERS) if node._takes_input else keys
