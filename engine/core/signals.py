"""Typed signals: how a node tells others what happened without knowing who they are."""

import functools
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVarTuple, get_args, overload

from engine.core.error_notes import note_node

if TYPE_CHECKING:
    from engine.core.node import Node

Args = TypeVarTuple("Args")
ANY_NODE = "*"
ANY_SETTING = "*."


class Connection:
    def __init__(
        self,
        emitter: "Emitter[*tuple[Any, ...]]",
        handler: Callable[..., object],
        receiver: "Node | None",
        one_shot: bool,
        deferred: bool,
    ) -> None:
        self.emitter = emitter
        self.handler = handler
        self.receiver = receiver
        self.one_shot = one_shot
        self.deferred = deferred

    def disconnect(self) -> None:
        self.emitter.connections.pop(self, None)
        for end in (self.emitter.node, self.receiver):
            if end is not None:
                end._connections.pop(self, None)


class Emitter(Generic[*Args]):
    """One signal of one node."""

    _name = ""

    def __init__(self, node: "Node") -> None:
        self.node = node
        """Internal: the node that emits it."""
        self.connections: dict[Connection, None] = {}
        """Internal: its connections, in order."""

    def connect(
        self,
        handler: Callable[[*Args], object],
        *,
        one_shot: bool = False,
        deferred: bool = False,
        receiver: "Node | None" = None,
    ) -> Connection:
        """Call `handler` on each emit, until this node or the receiver is freed.

        The receiver of a node's method is that node; name one for any other handler.
        """
        owner = getattr(handler, "__self__", None)
        if receiver is None and hasattr(owner, "_connections"):
            receiver = owner
        connection = Connection(self, handler, receiver, one_shot, deferred)
        if self.node.is_freed or (receiver is not None and receiver.is_freed):
            return connection
        self.connections[connection] = None
        for end in (self.node, receiver):
            if end is not None:
                end._connections[connection] = None
        return connection

    def disconnect(self, handler: Callable[[*Args], object]) -> None:
        """Stop calling a handler."""
        for connection in [each for each in self.connections if each.handler == handler]:
            connection.disconnect()

    def emit(self, *args: *Args) -> None:
        """Call each handler now, in the order that they were connected."""
        tree = self.node._tree
        if tree is not None and tree.on_signal is not None:
            tree.on_signal(self.node, self._name, args)
        for connection in tuple(self.connections):
            receiver = connection.receiver
            if receiver is not None and receiver.is_freed:
                continue
            if connection.one_shot:
                # A handler before it may have emitted again, and so used it up.
                if connection not in self.connections:
                    continue
                connection.disconnect()
            if connection.deferred and self.node.is_inside_tree:
                self.node.tree.call_deferred(connection.handler, *args, node=receiver)
                continue
            try:
                connection.handler(*args)
            except Exception as error:
                note_node(error, receiver or self.node)
                raise


class Signal(Generic[*Args]):
    """Declares a signal on a node class: `hit = Signal[int]("damage", doc="...")`.

    `names` lists what a field can hold, so that a `when` is checked: the words, the attribute of the
    node that has them, `"*"` for the name of a node, or `"*.title"` for any `title` that the level has.
    For a field that is a node, they are groups.
    """

    def __init__(
        self, *arguments: str, doc: str = "", names: Mapping[str, tuple[str, ...] | str] | None = None
    ) -> None:
        self.arguments = arguments
        """The names of its arguments."""
        self.doc = doc
        """Internal: its description, for the reference and the editor."""
        self._names = names or {}

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, node: None, owner: type) -> Self: ...
    @overload
    def __get__(self, node: "Node", owner: type) -> Emitter[*Args]: ...
    def __get__(self, node: "Node | None", owner: type) -> Self | Emitter[*Args]:
        if node is None:
            return self
        emitter = self._emitter(node)
        emitter._name = self.name
        setattr(node, self.name, emitter)
        return emitter

    def _emitter(self, node: "Node") -> Emitter[*Args]:
        return Emitter(node)


class _EventEmitter(Emitter[*Args]):
    def __init__(self, node: "Node", event: "Event[*Args]") -> None:
        super().__init__(node)
        self.event = event

    def emit(self, *args: *Args) -> None:
        if self.node.is_inside_tree and (listener := self.node.tree.on_event):
            values: tuple[object, ...] = args
            listener(self.event.name, dict(zip(self.event.arguments, values, strict=True)))
        super().emit(*args)


class Event(Signal[*Args]):
    """A signal that also goes to the tree's `on_event`, and so into the log of `simulate --events`."""

    def _emitter(self, node: "Node") -> Emitter[*Args]:
        return _EventEmitter(node, self)


def kinds_carried(signal: Signal[*tuple[Any, ...]]) -> dict[str, Any]:
    """The declared type of each field of a signal."""
    return dict(zip(signal.arguments, get_args(getattr(signal, "__orig_class__", None)), strict=False))


def names_carried(signal: Signal[*tuple[Any, ...]], field: str, source: "Node") -> tuple[str, ...] | None:
    """The names that a field of a node's signal can hold, or None if the signal does not say."""
    names = signal._names.get(field)
    if not isinstance(names, str):
        return names
    found = names if names.startswith(ANY_NODE) else getattr(source, names)
    return (found,) if isinstance(found, str) else tuple(found)


def list_of_names(signal: Signal[*tuple[Any, ...]], field: str) -> str:
    """The attribute that lists what a field can hold, or empty text if there is none."""
    names = signal._names.get(field)
    return names if isinstance(names, str) and not names.startswith(ANY_NODE) else ""


def signals_of(cls: type) -> dict[str, Signal[*tuple[Any, ...]]]:
    """The signals that a node class declares, by name."""
    return dict(_signals_of(cls))


# Checking a scene asks for each connection: see the `start` benchmark.
@functools.cache
def _signals_of(cls: type) -> dict[str, Signal[*tuple[Any, ...]]]:
    members = (item for base in reversed(cls.__mro__) for item in vars(base).items())
    return {name: member for name, member in members if isinstance(member, Signal)}
