"""The node: a named thing in a tree, with properties, signals and a life cycle."""

import enum
from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, cast, dataclass_transform, overload

import attrs

from engine.core.canvas import Canvas, Place
from engine.core.paths import NodeNotFound, one_of, resolve
from engine.core.properties import Flaw, exposed, prop
from engine.core.signals import Connection
from engine.core.tween import Tween

if TYPE_CHECKING:
    from engine.core.input import InputEvent
    from engine.core.packed import PackedScene
    from engine.core.tree import SceneTree

N = TypeVar("N", bound="Node")


Check = Callable[[N], Iterable[Flaw]]
_CHECKS: dict[type, list[Check[Any]]] = {}


def checks(kind: type[N]) -> Callable[[Check[N]], Check[N]]:
    """Makes a function part of a class's `flaws`, so that a game's checks can have a module of their own."""

    def register(find: Check[N]) -> Check[N]:
        _CHECKS.setdefault(kind, []).append(find)
        return find

    return register


class ProcessMode(enum.Enum):
    INHERIT = "inherit"
    PAUSABLE = "pausable"
    WHEN_PAUSED = "when_paused"
    ALWAYS = "always"
    DISABLED = "disabled"


@dataclass_transform(kw_only_default=True, eq_default=False)
class _Declared:
    """Makes every subclass an attrs class, so that no node can forget the decorator."""

    def __init_subclass__(cls) -> None:
        attrs.define(cls, slots=False, eq=False, repr=False, kw_only=True, on_setattr=attrs.setters.NO_OP)


class Node(_Declared):
    """Holds other nodes. Every node type has these properties."""

    # Bookkeeping has slots, as Python reads an object's other attributes faster while they are under 30.
    __slots__ = (
        "_by_name", "_children", "_connections", "_is_doomed", "_is_leaving", "_is_ready", "_mode",
        "_next_serial", "_order", "_serial", "_tree", "_tweens", "is_freed", "is_queued_for_deletion",
        "packed", "parent",
    )  # fmt: skip

    name: str = ""
    process_mode: ProcessMode = prop(ProcessMode.INHERIT, "Whether it runs while the tree is paused.")
    groups: tuple[str, ...] = prop((), "Names of groups that it can be found by.")

    _processes: ClassVar[bool] = False
    _takes_input: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._processes = cls.process is not Node.process
        cls._takes_input = cls.input is not Node.input

    def __attrs_pre_init__(self) -> None:
        self.parent: Node | None = None
        self.packed: PackedScene[Any] | None = None
        self.is_freed = self.is_queued_for_deletion = self._is_ready = False
        # Queued itself, and not just through a node above it.
        self._is_doomed = self._is_leaving = False
        self._tree: SceneTree | None = None
        self._children: dict[str, Node] = {}
        self._by_name: dict[str, list[Node]] | None = None
        self._connections: dict[Connection, None] = {}
        self._tweens: dict[Tween, None] = {}
        # Serials only grow, so that adding or removing a node renumbers no other.
        self._serial = self._next_serial = 0
        self._order: tuple[int, ...] = ()
        self._mode = ProcessMode.PAUSABLE

    def __attrs_post_init__(self) -> None:
        self.name = self.name or type(self).__name__

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.node_path}>"

    # What a node type overrides

    def enter_tree(self) -> None:
        """Called on entering a tree, before the children."""

    def ready(self) -> None:
        """Called once, after the children are ready."""

    def exit_tree(self) -> None:
        """Called on leaving a tree, after the children."""

    def process(self, delta: float) -> None:
        """Called every tick, in tree order."""

    def input(self, event: "InputEvent") -> bool:
        """Offered each event, topmost node first. Return True to take it."""
        return False

    def flaws(self) -> Iterator[Flaw]:
        """Mistakes that property types cannot express. Called on loading, outside any tree."""
        for kind in reversed(type(self).__mro__):
            for find in _CHECKS.get(kind, ()):
                yield from find(self)

    def expansion(self) -> int:
        """How many nodes it will make of its own, which count against the size limit."""
        return 0

    def paint(self, canvas: Canvas, place: Place) -> None:
        """Draw it and all below it. Override it to change the place that they are drawn at."""
        place = Place(*place)
        for child in self._children.values():
            child.paint(canvas, place)

    # Where it is

    @property
    def tree(self) -> "SceneTree":
        if self._tree is None:
            raise RuntimeError(f"{self!r} is not inside a tree; add it with tree.add or add_child first")
        return self._tree

    @property
    def is_inside_tree(self) -> bool:
        return self._tree is not None

    @property
    def can_process(self) -> bool:
        if self._tree is None or self.is_queued_for_deletion:
            return False
        running = ProcessMode.WHEN_PAUSED if self._tree.paused else ProcessMode.PAUSABLE
        return self._mode is running or self._mode is ProcessMode.ALWAYS

    @property
    def children(self) -> tuple["Node", ...]:
        return tuple(self._children.values())

    @property
    def node_path(self) -> str:
        return f"{self.parent.node_path}/{self.name}" if self.parent else self.name

    def children_of_type(self, kind: type[N]) -> list[N]:
        children = self._children.values()
        return [each for each in children if isinstance(each, kind) and not each.is_queued_for_deletion]

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, in tree order."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(node._children.values()))

    def lineage(self) -> Iterator["Node"]:
        """This node and all above it, nearest first."""
        node: Node | None = self
        while node is not None:
            yield node
            node = node.parent

    @overload
    def get_node(self, path: str) -> "Node": ...
    @overload
    def get_node(self, path: str, kind: type[N]) -> N: ...
    def get_node(self, path: str, kind: type["Node"] | None = None) -> "Node":
        node = resolve(self, path)
        if kind is not None and not isinstance(node, kind):
            raise NodeNotFound(f"`{path}` is {one_of(type(node))}, not {one_of(kind)}")
        return node

    # Changing the tree

    def add_child(self, child: N) -> N:
        """Add a last child. A name that is taken gets a number."""
        if child.parent is not None or child.is_freed or self.is_freed or child in self.lineage():
            raise ValueError(f"cannot add {child!r} to {self!r}: it has a parent, is above it, or is freed")
        stem = child.name
        while child.name in self._children:
            self._next_serial += 1
            child.name = f"{stem}{self._next_serial}"
        self._attach(child, self._next_serial)
        if self._tree is not None:
            self._tree._admit([child])
        return child

    def remove_child(self, child: "Node") -> None:
        """Take a child out of the tree, unharmed."""
        if child.parent is not self:
            raise ValueError(f"{child!r} is not a child of {self!r}")
        if child._tree is not None:
            child._tree._exit(child)
        # Its own `exit_tree` may have removed it already.
        if child.parent is self:
            del self._children[child.name]
            child.parent = None
            self._forget_names()

    @exposed
    def queue_free(self) -> None:
        """Free this node and all below it at the end of the tick."""
        if self._tree is None:
            self.free()
        elif not self._is_doomed:
            self._tree._queue_free(self)

    def free(self) -> None:
        """Free this node and all below it now, with their tweens and connections."""
        if self.parent is not None:
            self.parent.remove_child(self)
        elif self._tree is not None:
            self._tree._exit(self)
        for node in list(self.walk()):
            node.is_freed = True
            for connection in tuple(node._connections):
                connection.disconnect()
            node.kill_tweens()

    def add_to_group(self, group: str) -> None:
        if group not in self.groups:
            self.groups = (*self.groups, group)

    def reset(self) -> Self:
        """Re-instantiate this node in place from its scene, and return the new one."""
        if self.packed is None or self.parent is None:
            raise ValueError(f"{self!r} cannot be reset: it needs a parent, and to come from a scene")
        return cast(Self, self.packed.replace(self))

    def reset_children(self, *names: str) -> None:
        """Re-instantiate the named children in place, even freed ones.

        With no names, all that the scene lists come back and all others go.
        """
        if self.packed is None:
            raise ValueError(f"{self!r} cannot reset its children: it does not come from a scene")
        if names:
            self.packed.restore(self, names)
        else:
            self.packed.renew(self)

    def _attach(self, child: "Node", serial: int) -> None:
        child.parent, child._serial = self, serial
        self._children[child.name] = child
        self._next_serial = max(self._next_serial, serial + 1)
        self._forget_names()

    def _sort_children(self) -> None:
        self._children = dict(sorted(self._children.items(), key=lambda item: item[1]._serial))

    def _forget_names(self) -> None:
        for node in self.lineage():
            node._by_name = None

    # Time

    def create_tween(self) -> Tween:
        """A tween that pauses with this node and is freed with it."""
        return Tween(self)

    def after(self, seconds: float, callback: Callable[[], object]) -> Tween:
        return self.create_tween().wait(seconds).call(callback)

    def kill_tweens(self) -> None:
        for tween in tuple(self._tweens):
            tween.kill()

    def call_deferred(self, callback: Callable[..., object], *args: object) -> None:
        """Call once this tick's `process` pass is over, unless this node is freed first."""
        self.tree.call_deferred(callback, *args, node=self)


def _set_process_mode(node: Node, mode: ProcessMode) -> None:
    node._own_mode = ProcessMode(mode)  # type: ignore[attr-defined]
    if node._tree is not None:
        node._tree._relink(node)


def _set_groups(node: Node, groups: Iterable[str]) -> None:
    if isinstance(groups, str):
        raise TypeError(f"groups is a tuple of names; write ({groups!r},)")
    groups = tuple(groups)
    if node._tree is not None and not node.is_queued_for_deletion:
        node._tree._index.remove(node, node.groups)
        node._tree._index.add(node, groups)
    node._groups = groups  # type: ignore[attr-defined]


def _set_name(node: Node, name: str) -> None:
    parent = node.parent
    if parent is not None and name != node.name:
        if name in parent._children:
            raise ValueError(f"cannot rename {node!r}: {parent!r} has a child `{name}` already")
        parent._children = {name if each is node else key: each for key, each in parent._children.items()}
        parent._forget_names()
    node._name = name  # type: ignore[attr-defined]


# Set after attrs has made the fields, so that only these attributes pay for being watched.
Node.process_mode = property(attrgetter("_own_mode"), _set_process_mode)  # type: ignore[assignment]
Node.groups = property(attrgetter("_groups"), _set_groups)  # type: ignore[assignment]
Node.name = property(attrgetter("_name"), _set_name)  # type: ignore[assignment]
