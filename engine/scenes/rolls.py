"""Reads the numbers that vary among the values of a `set`, a tween or a call."""

import copy
from collections.abc import Mapping as Table
from typing import TYPE_CHECKING, Annotated, Any

from engine.core.geometry import Vec2
from engine.core.varying import Amount, Roll, RolledValues, number_kind
from engine.scenes.document import ListValue, Mapping, Value
from engine.scenes.errors import Mistakes

if TYPE_CHECKING:
    from engine.scenes.converter import Converter


def split_rolls(
    source: Mapping, kinds: Table[str, Any], converter: "Converter", mistakes: Mistakes
) -> tuple[Mapping, dict[str, Roll]]:
    """A mapping without its values that vary, and those."""
    fixed = copy.copy(source)
    fixed.values = dict(source.values)
    rolls = {}
    for name, value in source.values.items():
        base, bounds = number_kind(kinds.get(name))
        parts = _parts(value, base)
        if any(isinstance(part, Mapping) for part in parts):
            del fixed.values[name]
            kind: Any = Annotated[float if base is Vec2 else base, bounds]
            with mistakes:
                amounts = tuple(_amount(name, part, kind, converter) for part in parts)
                rolls[name] = Roll(amounts, base, bounds)
    return fixed, rolls


def with_rolls(values: dict[str, Any], rolls: dict[str, Roll]) -> dict[str, Any]:
    return RolledValues(values, rolls) if rolls else values


def _parts(value: Value, base: Any) -> list[Value]:
    if base is not Vec2:
        return [value] if base in (int, float) else []
    if isinstance(value, Mapping) and set(value.values) == set(Vec2._fields):
        return [value.values[name] for name in Vec2._fields]
    return value.items if isinstance(value, ListValue) and len(value.items) == 2 else []


def _amount(name: str, value: Value, kind: Any, converter: "Converter") -> Amount:
    if isinstance(value, Mapping):
        return converter.amount(name, value, kind)
    return Amount(base=converter.named(name, value, kind))
