"""Telling what never changes, which copies of a tree share, from what they must copy."""

import dis
import enum
import functools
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
        return _keeps_no_state(value, (*_within, value))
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


def _keeps_no_state(function: types.FunctionType, within: tuple[object, ...]) -> bool:
    if "<locals>" not in function.__qualname__:
        return True
    held = (
        *(cell.cell_contents for cell in function.__closure__ or ()),
        *(function.__defaults__ or ()),
        *(function.__kwdefaults__ or {}).values(),
    )
    return not _assigns_nonlocal(function.__code__) and all(is_immutable(each, within) for each in held)


@functools.lru_cache(maxsize=256)
def _assigns_nonlocal(code: types.CodeType) -> bool:
    stored = (each.argval for each in dis.get_instructions(code) if each.opname == "STORE_DEREF")
    inner = (each for each in code.co_consts if isinstance(each, types.CodeType))
    return any(name in code.co_freevars for name in stored) or any(map(_assigns_nonlocal, inner))
