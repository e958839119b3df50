"""Rewrites the old spellings in stored scenes while they load. No other code knows an old name.

Modules and games fill the tables by calling `renamed` beside the class that changed.
"""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeVar

import attrs

from engine.core.node import Node
from engine.core.packed import PackedScene

T = TypeVar("T")
Member = Literal["property", "signal", "method"]

_TYPES: dict[str, PackedScene[Node]] = {}
_MEMBERS: dict[tuple[type, Member, str], str] = {}
_DEFAULTS: list[tuple[type[Node], type[Node], Mapping[str, Any]]] = []


def renamed(
    kind: type,
    *,
    types: Iterable[str] = (),
    defaults: Mapping[str, Any] | None = None,
    properties: Mapping[str, str] | None = None,
    signals: Mapping[str, str] | None = None,
    methods: Mapping[str, str] | None = None,
) -> None:
    """Keep old scenes and replays loading after a class or its members change names.

    `types` are former names of the node type, such as `Dropper` or `my_game.Door`. A node written with one of
    them starts with the property values in `defaults`. The other three map old names to new ones, and apply
    to subclasses too.
    """
    for name in types:
        _TYPES[name] = PackedScene(kind, dict(defaults or {}), is_root=False)
    tables: dict[Member, Mapping[str, str] | None] = {
        "property": properties,
        "signal": signals,
        "method": methods,
    }
    for member, table in tables.items():
        for old, new in (table or {}).items():
            _MEMBERS[kind, member, old] = new


def defaults_below(kind: type[Node], descendant: type[Node], **values: Any) -> None:
    """Fill in properties that old scenes leave out, in each node of one class below a node of another."""
    _DEFAULTS.append((kind, descendant, values))


def with_defaults(packed: PackedScene[Node]) -> PackedScene[Node]:
    """The scene with the values that `defaults_below` gives its descendants."""
    for kind, descendant, values in _DEFAULTS:
        if issubclass(packed.kind, kind):
            packed = _filled(packed, descendant, values)
    return packed


def _filled(packed: PackedScene[Node], kind: type[Node], values: Mapping[str, Any]) -> PackedScene[Node]:
    if issubclass(packed.kind, kind) and not values.keys() <= packed.properties.keys():
        return attrs.evolve(packed, properties={**values, **packed.properties})
    children = {name: _filled(child, kind, values) for name, child in packed.children.items()}
    if all(children[name] is child for name, child in packed.children.items()):
        return packed
    return attrs.evolve(packed, children=children)


def former_type(name: str) -> PackedScene[Node] | None:
    """The node that an old type name stands for, written with or without its game's prefix."""
    return _TYPES.get(name) or _TYPES.get(name.rpartition(".")[2])


def current_name(kind: type, member: Member, name: str) -> str:
    """The present name of a property, signal or method. A class that still has the old name keeps it."""
    for base in kind.__mro__:
        if (base, member, name) in _MEMBERS:
            return _MEMBERS[base, member, name]
        if name in vars(base) or name in vars(base).get("__annotations__", ()):
            break
    return name


def current_properties(kind: type, written: Mapping[str, T]) -> dict[str, T]:
    """The same values, under the present names of their properties."""
    return {current_name(kind, "property", name): value for name, value in written.items()}
