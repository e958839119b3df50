"""Where each part of a packed scene was written."""

from typing import NamedTuple

from engine.core.node import Node
from engine.core.packed import wires_of
from engine.scenes.document import Mapping, Value
from engine.scenes.errors import Location


class Origin(NamedTuple):
    source: Mapping
    """The node's last override, or else the mapping that defines it."""
    key: Value
    values: dict[str, Value]
    size: int
    height: int
    is_valid: bool
    """False if one of its own properties was wrong. Its checks are then skipped."""
    layers: tuple[Mapping, ...] = ()
    """Every mapping that made the node: its definition first, and its last override last."""

    @property
    def at(self) -> Location:
        return self.key.at


class Broken(Node):
    """A placeholder for a node that could not be read, so that the rest of its scene is still checked."""


def origin_of(node: Node) -> Origin | None:
    return node.packed.origin if node.packed else None


def last_written(node: Node, *names: str) -> tuple[str, ...]:
    """A Flaw's `where`: the first of these properties that the node's last override sets, or ()."""
    origin = origin_of(node)
    return tuple(name for name in names if origin and name in origin.source.values)[:1]


def is_written_with(node: Node, other: Node) -> bool:
    """Whether the last override of each is in the same file, or in a map that it names."""
    first = origin_of(node)
    second = origin_of(other)
    if first is None or second is None:
        return False
    one = first.source.document
    two = second.source.document
    return (one.owner or one) is (two.owner or two)


def is_connected(node: Node) -> bool:
    """Whether a scene connects any of its signals."""
    for holder in node.lineage():
        for wire in wires_of(holder):
            if f"{holder.node_path}/{wire.source}".rstrip("/") == node.node_path:
                return True
    return False
