"""The node: a named thing in a tree, with properties, signals and a life cycle."""

import enum
import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self, TypeVar, cast, final, overload

from engine.core.canvas import Canvas, Place
from engine.core.checks import run_checks
from engine.core.declaration import Declared
from engine.core.geometry import Vec2
from engine.core.paths import NodeNotFound, resolve, with_article
from engine.core.properties import Flaw, Range, exposed, watched
from engine.core.signals import Connection
from engine.core.traits import Traits
from engine.core.tween import Tween

if TYPE_CHECKING:
    from engine.core.input import InputEvent
    from engine.core.packed import PackedScene
    from engine.core.tree import SceneTree

N = TypeVar("N", bound="Node")


class ProcessMode(enum.Enum):
    """Whether a node runs while the tree is paused."""

    INHERIT = "inherit"
    """As its parent does."""
    PAUSABLE = "pausable"
    """Only while the tree is not paused."""
    WHEN_PAUSED = "when_paused"
    """Only while the tree is paused."""
    ALWAYS = "always"
    """Whether or not the tree is paused."""
    DISABLED = "disabled"
    """Never."""


_RUN_PAUSED = (ProcessMode.WHEN_PAUSED, ProcessMode.ALWAYS)
_RUN_UNPAUSED = (ProcessMode.PAUSABLE, ProcessMode.ALWAYS)


def _on_rename(node: "Node", name: str) -> str:
    parent = node.parent
    if parent is not None and name != node.name:
        if name in parent._children:
            raise ValueError(f"cannot rename {node!r}: {parent!r} has a child `{name}` already")
        parent._children = {name if each is node else key: each for key, each in parent._children.items()}
        parent._on_structure_change()
    return name


def _on_mode_change(node: "Node", mode: ProcessMode) -> ProcessMode:
    node._own_mode = ProcessMode(mode)
    if node._tree is not None:
        node._tree._relink(node)
    return node._own_mode


def _on_time_scale_change(node: "Node", scale: float) -> float:
    if node._tree is not None:
        node._tree._set_pace(node, scale)
    return scale


def _on_regroup(node: "Node", groups: Iterable[str]) -> tuple[str, ...]:
    if isinstance(groups, str):
        raise TypeError(f"{type(node).__name__}.groups is a tuple of names; write ({groups!r},)")
    groups = tuple(groups)
    if node._tree is not None and not node.is_queued_for_deletion:
        node._tree._index.remove(node, node.groups)
        node._tree._index.add(node, groups)
    return groups


class Node(Declared):
    """Holds other nodes. Every node type has these properties."""

    # Python reads an object's attributes faster while its dict has under 30, so bookkeeping has slots.
    # Without them, the nodes of the `sprites` benchmark take a sixth longer to move and to paint.
    __slots__ = (
        "_by_name",
        "_cached_children",
        "_canvas_item",
        "_children",
        "_connections",
        "_global_position",
        "_is_exiting",
        "_is_in_free_queue",
        "_is_ready",
        "_mode",
        "_moves",
        "_next_serial",
        "_order",
        "_own_mode",
        "_pace",
        "_serial",
        "_shifts",
        "_tree",
        "_tweens",
        "is_freed",
        "is_queued_for_deletion",
        "packed",
        "parent",
    )  # fmt: skip

    name: str = watched("", "Its name among its siblings; by default, that of its class.", _on_rename)
    process_mode: ProcessMode = watched(
        ProcessMode.INHERIT, "Whether it runs while the tree is paused.", _on_mode_change
    )
    groups: tuple[str, ...] = watched((), "Names of groups that it can be found by.", _on_regroup)
    time_scale: Annotated[float, Range(0, 100)] = watched(
        1.0, "How many times as fast time runs for it and all below it.", _on_time_scale_change
    )

    node_traits: ClassVar[Traits] = Traits()
    """What the tree and the loader must know of its class."""
    _processes: ClassVar[bool] = False
    _takes_input: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._processes = cls.process is not Node.process
        cls._takes_input = cls.input is not Node.input

    def __attrs_pre_init__(self) -> None:
        self.parent: Node | None = None
        """The node that holds it, or None."""
        self.packed: PackedScene[Any] | None = None
        """The scene that it was made from, or None."""
        self.is_freed = False
        """Whether it has been freed."""
        self.is_queued_for_deletion = False
        """Whether it will be freed at the end of this tick."""
        # `queue_free` was called on this node itself, and not just on one above it.
        self._is_in_free_queue = False
        self._is_ready = False
        self._is_exiting = False
        self._tree: SceneTree | None = None
        # Where it reports its moves, while it or a node below it is in the spatial index.
        self._moves: dict[Node, None] | None = None
        # What `shifts_of` last gave, until it or a node above it moves.
        self._shifts: tuple[tuple[float, float], ...] | None = None
        # Kept as long as its parent's `_shifts` are, unless it moves itself.
        self._global_position: Vec2 | None = None
        self._children: dict[str, Node] = {}
        self._by_name: dict[str, list[Node]] | None = None
        # The names of the `Child` attributes whose nodes it holds.
        self._cached_children: tuple[str, ...] = ()
        # What a canvas keeps of it between frames, which must be told of each change.
        self._canvas_item: Any = None
        self._connections: dict[Connection, None] = {}
        self._tweens: dict[Tween, None] = {}
        # Serials order siblings. They only grow, so that adding or removing a node renumbers no other.
        self._serial: float = 0
        self._next_serial = 0
        self._order: tuple[float, ...] = ()
        self._own_mode = ProcessMode.INHERIT
        self._mode = ProcessMode.PAUSABLE
        # Its `time_scale` times those of all above it.
        self._pace = 1.0

    def __attrs_post_init__(self) -> None:
        self.name = self.name or type(self).__name__

    def __getstate__(self) -> object:
        """A copy is drawn afresh."""
        fields, slots = cast(tuple[Any, Any], super().__getstate__())
        return fields, {**slots, "_canvas_item": None, "_shifts": None, "_global_position": None}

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

    def after_set(self, name: str, before: Any) -> None:
        """Called when a `set` or a `tween` step has changed a property, with the value that it had.

        Override it to update whatever was worked out from that property.
        """

    def checked_state(self) -> Hashable:
        """What a replay's checksums cover of it: numbers, text and tuples of them.

        A class of your own that does not override it is covered by its position and its fields.
        """
        return ()

    def flaws(self) -> Iterator[Flaw]:
        """Mistakes that property types cannot express. Called on loading, outside any tree."""
        return run_checks(self)

    def expansion(self) -> int:
        """How many nodes it will make of its own, which count against the size limit."""
        return 0

    def paint(self, canvas: Canvas, place: Place) -> None:
        """Draw it and all below it. Override it to change the place that they are drawn at."""
        if self._children:
            canvas._paint_children(self, place)

    # Where it is

    @property
    @final
    def tree(self) -> "SceneTree":
        """The tree that it is in. Raises RuntimeError outside one."""
        if self._tree is None:
            raise RuntimeError(f"{self!r} is not inside a tree; add it with tree.add or add_child first")
        return self._tree

    @property
    @final
    def is_inside_tree(self) -> bool:
        """Whether it is in a tree."""
        return self._tree is not None

    @property
    @final
    def can_process(self) -> bool:
        """Whether it runs now: it is in a tree, and neither paused, disabled nor queued to be freed."""
        if self._tree is None or self.is_queued_for_deletion:
            return False
        return self._mode in (_RUN_PAUSED if self._tree._paused else _RUN_UNPAUSED)

    @property
    @final
    def is_decoration(self) -> bool:
        """Whether it is, or is part of, a HUD, a label, an effect or the like."""
        node: Node | None = self
        while node is not None and not node.node_traits.is_decoration:
            node = node.parent
        return node is not None

    @property
    @final
    def children(self) -> tuple["Node", ...]:
        """Its children, in order."""
        return tuple(self._children.values())

    @property
    @final
    def node_path(self) -> str:
        """The names from the root down to it, as in `root/Level/Player`."""
        return f"{self.parent.node_path}/{self.name}" if self.parent else self.name

    @final
    def children_of_type(self, kind: type[N]) -> list[N]:
        """Its children of a class, without those that are queued to be freed."""
        children = self._children.values()
        return [each for each in children if isinstance(each, kind) and not each.is_queued_for_deletion]

    @final
    def walk(self) -> Iterator["Node"]:
        """This node and all below it, in tree order."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(node._children.values()))

    @final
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
    @final
    def get_node(self, path: str, kind: type["Node"] | None = None) -> "Node":
        """The node at a path such as `Hud/Score` or `%Score`. Raises NodeNotFound."""
        node = resolve(self, path)
        if kind is not None and not isinstance(node, kind):
            raise NodeNotFound(f"`{path}` is {with_article(type(node))}, not {with_article(kind)}")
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
            self._tree._enter_and_ready([child])
        return child

    def remove_child(self, child: "Node") -> None:
        """Remove a child without freeing it."""
        if child.parent is not self:
            raise ValueError(f"{child!r} is not a child of {self!r}")
        if child._tree is not None:
            child._tree._exit(child)
        # Its own `exit_tree` may have removed it already.
        if child.parent is self:
            del self._children[child.name]
            child.parent = None
            child._forget_shifts()
            self._on_structure_change()

    @final
    def reparent(self, parent: "Node", keep_global_position: bool = True) -> None:
        """Become the last child of another node. It exits and enters the tree, but is ready only once."""
        old_parent = self.parent
        if old_parent is None:
            raise ValueError(f"cannot reparent {self!r}: it has no parent; use add_child")
        if parent.is_freed or self in parent.lineage():
            raise ValueError(f"cannot move {self!r} to {parent!r}, which is freed, or is it or below it")
        if parent is not old_parent:
            old_parent.remove_child(self)
            if keep_global_position:
                self._keep_global_position(old_parent, parent)
            parent.add_child(self)

    @final
    def move_child(self, child: "Node", index: int) -> None:
        """Put a child at that index of `children`, which changes the order of processing and drawing."""
        if child.parent is not self:
            raise ValueError(f"{child!r} is not a child of {self!r}")
        count = len(self._children)
        if not -count <= index < count:
            raise IndexError(f"cannot move {child!r} to index {index}: choose from {-count} to {count - 1}")
        index %= count
        children = [each for each in self._children.values() if each is not child]
        children.insert(index, child)
        # Integer serials are reserved for `reset`, so moved children get fractional ones.
        start = math.floor(children[index - 1]._serial) if index else -1
        moved = [each for each in children if each is child or start < each._serial < start + 1]
        for number, each in enumerate(moved, 1):
            each._serial = start + number / (len(moved) + 1)
        self._sort_children()
        if self._tree is not None:
            self._tree._relink(self)

    @exposed
    def queue_free(self) -> None:
        """Free this node and all below it at the end of the tick."""
        if self._tree is None:
            self.free()
        elif not self._is_in_free_queue:
            self._tree._queue_free(self)

    @final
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

    @final
    def add_to_group(self, group: str) -> None:
        """Join a group, which `tree.nodes_in_group` finds it by."""
        if group not in self.groups:
            self.groups = (*self.groups, group)

    @final
    def remove_from_group(self, group: str) -> None:
        """Leave a group, if it is in it."""
        self.groups = tuple(each for each in self.groups if each != group)

    def reset(self) -> Self:
        """Re-instantiate this node in place from its scene, and return the new one.

        Its overrides and the scene's connections come back. Those that code made must be made again.
        """
        if self.packed is None or self.parent is None:
            raise ValueError(f"{self!r} cannot be reset: it needs a parent, and to come from a scene")
        return cast(Self, self.packed.replace(self))

    @final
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

    def _children_as_drawn(self) -> Iterable["Node"]:
        return self._children.values()

    def _keep_global_position(self, old_parent: "Node", new_parent: "Node") -> None:
        for child in self._children.values():
            child._keep_global_position(old_parent, new_parent)

    def _attach(self, child: "Node", serial: float) -> None:
        child.parent = self
        child._forget_shifts()
        child._serial = serial
        self._children[child.name] = child
        self._next_serial = max(self._next_serial, math.floor(serial) + 1)
        self._on_structure_change()

    def _forget_shifts(self) -> None:
        self._shifts = None
        self._global_position = None
        for child in self._children.values():
            child._global_position = None
            if child._shifts is not None:
                child._forget_shifts()

    def _sort_children(self) -> None:
        self._children = dict(sorted(self._children.items(), key=lambda item: item[1]._serial))
        self._on_structure_change()

    def _on_structure_change(self) -> None:
        node: Node | None = self
        while node is not None:
            node._by_name = None
            if node._cached_children:
                for name in node._cached_children:
                    delattr(node, name)
                node._cached_children = ()
            node = node.parent
        if self._canvas_item is not None:
            self._canvas_item.on_children_change()

    # Time

    @final
    def create_tween(self) -> Tween:
        """A tween that pauses with this node and is freed with it."""
        return Tween(self)

    def after(self, seconds: float, callback: Callable[[], object]) -> Tween:
        """Call something once, after some seconds. The wait pauses and ends with this node."""
        return self.create_tween().wait(seconds).call(callback)

    @final
    def kill_tweens(self) -> None:
        """Stop all its tweens, and all that `after` is waiting for."""
        for tween in tuple(self._tweens):
            tween.kill()

    @final
    def call_deferred(self, callback: Callable[..., object], *args: object) -> None:
        """Call once this tick's `process` pass is over, unless this node is freed first."""
        self.tree._deferred.append((callback, args, self))
