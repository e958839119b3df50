"""What a replay compares, to tell whether a run is the one that was recorded."""

import dataclasses
import enum
import functools
import hashlib
import math
import random
import sys
from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any, cast, get_args

import attrs

from engine import Area, Child, Color, Node, Node2D, NodeNotFound, PackedScene, SceneTree, Vec2
from engine.tools import Asset
from game.shell.run.director import LevelDirector
from game.shell.run.level import Level

OWN_PACKAGES = ("engine", "game")
"""Their nodes are checked only by `checked_state`, so that changing their fields breaks no stored replay."""
STATE_DEPTH = 20
FIELD_DEPTH = 6
"""How deep to follow collections and records inside a field, since they may form a cycle."""
_SCALARS = (float, int, str, enum.Enum)
_WHOLE = (int, bool)
_NOT_DATA = (Color, PackedScene, type)
_SEQUENCES = (tuple, list, deque)
_MASK = 2**64 - 1
_PRIME_1 = 11400714785074694791
_PRIME_2 = 14029467366897019727
_PRIME_5 = 2870177450012600261


def checksum(level: Level, trees: tuple[SceneTree, ...]) -> str:
    """A hash of a level and of every node of its trees that affects play."""
    state = [_plain(level.checked_state(), STATE_DEPTH), *(list(_tree_state(tree)) for tree in trees)]
    return _digest(level, ascii(state))


def level_checksum(level: Level) -> str:
    """A hash of the level alone, as replays before format 4 have it."""
    return _digest(level, _rounded(level.checked_state()))


def _digest(level: Level, state: object) -> str:
    text = repr((level.score, level.result, random_state(level.tree.random), state))
    return hashlib.blake2s(text.encode(), digest_size=8).hexdigest()


def random_state(generator: random.Random) -> int:
    """A generator's state as one number: on any machine, what `hash` makes of it in 64-bit CPython."""
    words = generator.getstate()[1]
    return hash(words) if _IS_HASH_THE_SAME else _tuple_hash(words)


def _tuple_hash(words: tuple[int, ...]) -> int:
    total = _PRIME_5
    for word in words:
        total = (total + word * _PRIME_2) & _MASK
        total = ((total << 31 | total >> 33) & _MASK) * _PRIME_1 & _MASK
    total = (total + (len(words) ^ _PRIME_5 ^ 3527539)) & _MASK
    return total - 2**64 if total >> 63 else total


_IS_HASH_THE_SAME = hash((1, 2**32 - 1, 624)) == _tuple_hash((1, 2**32 - 1, 624))


def _tree_state(tree: SceneTree) -> Iterator[object]:
    if isinstance(tree.director, LevelDirector):
        yield [_rounded(attrs.astuple(boost)) for boost in tree.director.boosts.active]
    for node in tree.find_all(Node):
        kind: type = type(node)
        fields = _checked_fields(kind)
        # The level's own state is counted already.
        state = node.checked_state() if node.parent is not tree.root else ()
        if state:
            yield _plain(state, STATE_DEPTH)
        # Aiming and chasing find a node by its group. An Area's state has its position already.
        is_found = node.groups and not (state and type(node).checked_state is Area.checked_state)
        if (fields is not None or is_found) and not node.is_decoration:
            yield _plain(node.global_position) if isinstance(node, Node2D) else None
            yield [_plain(_field_of(node, name)) for name in fields or ()]


@functools.cache
def _checked_fields(kind: type) -> tuple[str, ...] | None:
    """The fields that a programmer's class declares, or None if it has its own `checked_state`."""
    classes = []
    for base in kind.__mro__:
        if "checked_state" in vars(base) or base.__module__.partition(".")[0] in OWN_PACKAGES:
            break
        classes.append(base)
    if not classes:
        return None
    inherited = attrs.fields_dict(cast(Any, base)) if attrs.has(base) else {}
    fields = (field for field in attrs.fields(cast(Any, kind)) if field.name not in inherited)
    children = (name for each in classes for name, member in vars(each).items() if isinstance(member, Child))
    return (*(field.name for field in fields if not _names_an_asset(field.type)), *children)


def _field_of(node: Node, name: str) -> object:
    try:
        return getattr(node, name)
    except NodeNotFound:
        return None


def _names_an_asset(kind: object) -> bool:
    return any(isinstance(each, Asset) or _names_an_asset(each) for each in get_args(kind))


def _plain(value: Any, depth: int = FIELD_DEPTH) -> Any:
    """A value as rounded numbers, text and lists. A node stands for its position; all else is None."""
    kind = type(value)
    if kind is Vec2 and depth:
        x = value[0] * 16
        y = value[1] * 16
        if math.isfinite(x + y):
            return [round(x), round(y)]
    if kind is not tuple and isinstance(value, _SCALARS):
        return value.name if isinstance(value, enum.Enum) else _rounded(value)
    if value is None or not depth or (kind is not tuple and isinstance(value, _NOT_DATA)):
        return None
    if isinstance(value, _SEQUENCES):
        # Most items are whole, and a call for each would show in the `campaigns` benchmark's slow frames.
        return [item * 16 if type(item) in _WHOLE else _plain(item, depth - 1) for item in value]
    if isinstance(value, Node):
        is_placed = isinstance(value, Node2D) and value.is_inside_tree and not value.is_decoration
        return _rounded(cast(Node2D, value).global_position) if is_placed else None
    if isinstance(value, set | frozenset | Mapping):
        # Sorted, as the order of a set differs from one process to the next.
        items = value.items() if isinstance(value, Mapping) else value
        return sorted(ascii(_plain(item, depth - 1)) for item in items)
    return _plain(_contents(value), depth - 1)


def _contents(value: Any) -> Any:
    """Of an array or a record."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if attrs.has(type(value)):
        return attrs.astuple(value, recurse=False)
    if dataclasses.is_dataclass(value):
        return [getattr(value, field.name) for field in dataclasses.fields(value)]
    package = type(value).__module__.partition(".")[0]
    is_a_programmers = package not in OWN_PACKAGES and package not in sys.stdlib_module_names
    return list(getattr(value, "__dict__", {}).values()) if is_a_programmers else ()


def _rounded(value: Any) -> Any:
    """Round to a sixteenth of a pixel, so that floating-point differences between machines do not count."""
    if (isinstance(value, float) and math.isfinite(value * 16)) or isinstance(value, int):
        return round(value * 16)
    if isinstance(value, tuple | list):
        return [_rounded(item) for item in value]
    return value
