"""A checked description of nodes, from which any number of copies are made without reading a file."""

import copy
from collections.abc import Iterable, Mapping
from typing import Any, Generic, TypeVar

import attrs

from engine.core.conditions import Condition, FieldMatch
from engine.core.immutable import Immutable
from engine.core.node import Node
from engine.core.orders import OTHER, Order
from engine.core.paths import NodeNotFound
from engine.core.sheet import with_sheets
from engine.core.signals import Connection, Emitter
from engine.core.varying import rolled_values

N_co = TypeVar("N_co", bound=Node, covariant=True)
# Wires that feed each other can neither overflow the stack nor hang the game.
MAX_WIRE_DEPTH = 50
MAX_WIRE_CALLS_PER_TICK = 1000
_MUTABLE = (list, dict)


@attrs.frozen
class Wire(Immutable):
    """A connection in a scene file. Its paths start at the node that lists it."""

    source: str
    signal: str
    target: str
    method: str
    passed: tuple[str, ...] = ()
    """The signal's arguments that the method takes, by name."""
    arguments: Mapping[str, Any] = attrs.field(factory=dict)
    one_shot: bool = False
    deferred: bool = False
    origin: Any = attrs.field(default=None, eq=False, repr=False)
    """Where the loader found it."""
    when: tuple[FieldMatch, ...] = ()
    order: Order | None = None
    """What it does instead of calling `method`."""
    conditions: tuple[tuple[Condition, bool], ...] = ()
    """Its `if` and its `unless`, each with the result that it must have."""

    @property
    def is_filtered(self) -> bool:
        return bool(self.when or self.conditions)


class WiredCall:
    """The handler that a Wire becomes."""

    def __init__(self, wire: Wire, number: int, holder: Node, source: Node, target: Node) -> None:
        self.wire = wire
        self.number = number
        self.holder = holder
        self.target = target
        self.names: tuple[str, ...] = getattr(type(source), wire.signal).arguments
        self.connection: Connection | None = None
        self.is_running = False
        self._tick = 0
        self._calls = 0

    def __call__(self, *args: object) -> None:
        # Re-entrant calls are ignored, so that a cycle ends.
        given = dict(zip(self.names, args, strict=True))
        if self.is_running or not all(each.holds(given[each.field]) for each in self.wire.when):
            return
        for condition, wanted in self.wire.conditions:
            other = given.get(OTHER)
            if condition.holds(self.holder, ".", other if isinstance(other, Node) else None) != wanted:
                return
        if self.wire.one_shot and self.wire.is_filtered:
            # Only a signal that passes the filter uses it up.
            if self.connection is None:
                return
            self.connection.disconnect()
            self.connection = None
        if tree := self.target._tree:
            self._calls = self._calls + 1 if tree.ticks == self._tick else 1
            self._tick = tree.ticks
            if tree._wire_depth >= MAX_WIRE_DEPTH or self._calls > MAX_WIRE_CALLS_PER_TICK:
                limit = f"{MAX_WIRE_DEPTH} in a chain, and {MAX_WIRE_CALLS_PER_TICK:,} calls of one in a tick"
                tree.director.warn(self.holder, f"some connections were not called: the limit is {limit}")
                return
            tree._wire_depth += 1
        self.is_running = True
        try:
            wire = self.wire
            if wire.order is not None:
                wire.order.run(self.holder, given)
            else:
                arguments = (
                    wire.arguments
                    if type(wire.arguments) is dict
                    else rolled_values(wire.arguments, self.target)
                )
                getattr(self.target, wire.method)(**{name: given[name] for name in wire.passed}, **arguments)
        finally:
            self.is_running = False
            if tree:
                tree._wire_depth -= 1


@attrs.frozen
class PackedScene(Immutable, Generic[N_co]):
    """A checked description of a node and its children, which `instantiate` makes copies of."""

    kind: type[N_co]
    """The class of its root."""
    properties: Mapping[str, Any] = attrs.field(factory=dict, eq=with_sheets)
    """The values that the scene gives its root, by name."""
    children: Mapping[str, "PackedScene[Node]"] = attrs.field(factory=dict)
    """The scenes of its root's children, by name."""
    wires: tuple[Wire, ...] = ()
    """Internal: its connections."""
    is_root: bool = True
    """Internal: whether `%Name` searches stop here."""
    origin: Any = attrs.field(default=None, eq=False, repr=False)
    """Where the loader found it."""
    owner_depth: int = 0
    """How many instances lie between it and the scene whose file added it."""

    @property
    def node_count(self) -> int:
        """How many nodes a copy comes to, with those that it makes of its own."""
        count: int = self.origin.size if self.origin else 1
        return count

    def instantiate(self, **overrides: Any) -> N_co:
        """New nodes, outside any tree. Overrides are properties of the root, and survive a reset."""
        name = overrides.pop("name", "")
        packed = attrs.evolve(self, properties={**self.properties, **overrides}) if overrides else self
        return packed._build(name)

    def _build(self, name: str) -> N_co:
        properties: dict[str, Any] = {
            key: copy.deepcopy(value) if isinstance(value, _MUTABLE) else value
            for key, value in self.properties.items()
        }
        node = self.kind(name=name, **properties)
        node.packed = self
        for serial, (child_name, child) in enumerate(self.children.items()):
            node._attach(child._build(child_name), serial)
        connect_wires(node)
        return node

    def replace(self, old: Node) -> N_co:
        """Internal: put a new copy where `old` is."""
        parent = old.parent
        serial = old._serial
        assert parent is not None
        old.free()
        new = self._build(old.name)
        _install(parent, [(new, serial)])
        return new

    def restore(self, parent: Node, names: Iterable[str]) -> None:
        """Internal: put new copies of some of its children under `parent`, in their places."""
        serials = {name: serial for serial, name in enumerate(self.children)}
        names = tuple(dict.fromkeys(names))
        for name in names:
            if name not in serials:
                listed = ", ".join(serials) or "none"
                raise NodeNotFound(f"the scene of `{parent.name}` has no child `{name}`; it has {listed}")
        names = sorted(names, key=serials.__getitem__)
        for name in reversed(names):
            if name in parent._children:
                parent._children[name].free()
        _install(parent, [(self.children[name]._build(name), serials[name]) for name in names])

    def renew(self, parent: Node) -> None:
        """Internal: give `parent` the children and the connections of a new copy, and no others."""
        for child in reversed(parent.children):
            child.free()
        # Only its wires to itself remain. They are made again, to restore used one-shot ones.
        for connection in wired_connections(parent):
            connection.disconnect()
        connect_wires(parent)
        self.restore(parent, self.children)


def _install(parent: Node, fresh: list[tuple[Node, float]]) -> None:
    for node, serial in fresh:
        parent._attach(node, serial)
    parent._sort_children()
    members = {member for node, _ in fresh for member in node.walk()}
    for holder in parent.lineage():
        connect_wires(holder, touching=members)
    if parent.is_inside_tree:
        parent.tree._enter_and_ready(node for node, _ in fresh)


def wires_of(holder: Node) -> tuple[Wire, ...]:
    """The connections that a node's scene lists."""
    return holder.packed.wires if holder.packed else ()


def connect_wires(holder: Node, touching: set[Node] | None = None) -> None:
    emitters: set[Emitter[*tuple[Any, ...]]] = set()
    for number, wire in enumerate(wires_of(holder)):
        try:
            source = holder.get_node(wire.source)
            target = holder.get_node(wire.target)
        except NodeNotFound:
            # That end has been freed; the wire is made if it is ever restored.
            continue
        fits = hasattr(type(source), wire.signal) and (wire.order or hasattr(target, wire.method))
        if fits and (touching is None or source in touching or target in touching):
            call = WiredCall(wire, number, holder, source, target)
            emitter = getattr(source, wire.signal)
            call.connection = emitter.connect(
                call, receiver=target, one_shot=wire.one_shot and not wire.is_filtered, deferred=wire.deferred
            )
            emitters.add(emitter)
    if touching is not None:
        for emitter in emitters:
            emitter.connections = dict.fromkeys(sorted(emitter.connections, key=_call_order))


def _call_order(connection: Connection) -> tuple[int, int]:
    """Inner scenes' wires come first, each in file order, and then connections made in code."""
    call = connection.handler
    return (-len(list(call.holder.lineage())), call.number) if isinstance(call, WiredCall) else (0, 0)


def wired_connections(holder: Node) -> set[Connection]:
    """The live connections that came from the wires of `holder`."""
    connections = (connection for node in holder.walk() for connection in node._connections)
    return {
        each for each in connections if isinstance(each.handler, WiredCall) and each.handler.holder is holder
    }
