"""Decides which objects never change, so that snapshots can share them instead of copying them."""

import enum
import types
from pathlib import PurePath
from typing import Any, Self
from weakref import WeakValueDictionary

import attrs

_PLAIN = frozenset({types.NoneType, bool, int, float, complex, str, bytes, range, object})


class Immutable:
    """Marks a class whose objects never change and hold no node, so that copies share them."""

    __slots__ = ()

    def __deepcopy__(self, memo: object) -> Self:
        return self


@attrs.frozen
class _Frozen:
    pass


_SHARED = (Immutable, type, types.ModuleType, enum.Enum, PurePath)
_checked: "WeakValueDictionary[int, object]" = WeakValueDictionary()
"""Frozen records that hold only what is immutable, by id. Some are too large to look through each time."""


def is_immutable(value: Any, _within: tuple[object, ...] = ()) -> bool:
    """Whether nothing in it, however deep, can change."""
    kind: Any = type(value)
    if kind in _PLAIN or isinstance(value, _SHARED) or id(value) in _checked:
        return True
    if isinstance(value, tuple | frozenset):
        return not kind.__dictoffset__ and all(is_immutable(item, _within) for item in value)
    if any(value is each for each in _within):
        return True
    if kind is types.FunctionType:
        return "<locals>" not in value.__qualname__
    if kind is types.BuiltinFunctionType:
        return is_immutable(value.__self__, _within)
    if kind.__setattr__ is _Frozen.__setattr__:
        parts = (getattr(value, field.name, None) for field in attrs.fields(kind))
        if not all(is_immutable(part, (*_within, value)) for part in parts):
            return False
        if kind.__weakrefoffset__ and not _within:
            _checked[id(value)] = value
        return True
    return False
