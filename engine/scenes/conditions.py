"""Reading a connection's `when`, which filters on the fields of its signal."""

from typing import Any, ForwardRef, Literal, get_args, get_origin

from engine.core.color import Color
from engine.core.node import Node
from engine.core.orders import Condition
from engine.core.signals import Signal
from engine.scenes import scalars
from engine.scenes.converter import Converter
from engine.scenes.document import ListValue, Mapping, Value
from engine.scenes.errors import Mistakes, error, quoted, suggest


def read_conditions(
    value: Value, signal: Signal[*tuple[Any, ...]], converter: Converter
) -> tuple[Condition, ...]:
    source = scalars.mapping(value, "fields of the signal and their values, as in {ships: {min: 3}}")
    kinds = dict(zip(signal.arguments, get_args(getattr(signal, "__orig_class__", None)), strict=False))
    mistakes = Mistakes()
    conditions = []
    for name, wanted in source.values.items():
        with mistakes:
            if name not in signal.arguments:
                advice = suggest(name, signal.arguments, "it carries") or "; it carries nothing"
                raise error(source.keys[name].at, f"`{signal.name}` has no field {quoted(name)}{advice}")
            conditions.append(_read_condition(name, wanted, kinds.get(name, str), converter))
    mistakes.raise_any()
    return tuple(conditions)


def compared_as(kind: Any) -> type | None:
    """The type that `when` is given for a field of a signal, or None if it cannot compare that."""
    if isinstance(kind, ForwardRef) or (isinstance(kind, type) and issubclass(kind, Node)):
        return str
    return kind if kind in (int, float, str, bool, Color) or get_origin(kind) is Literal else None


def _read_condition(name: str, value: Value, kind: Any, converter: Converter) -> Condition:
    """A value, a list of them, or a range. A node goes by its name, or one of its groups."""
    written_as = compared_as(kind)
    if written_as is None:
        raise error(
            value.at, f"`when` compares numbers, text, switches, colours and nodes, and `{name}` is none"
        )
    if isinstance(value, Mapping):
        if kind not in (int, float) or not value.values or not set(value.values) <= {"min", "max"}:
            raise error(value.at, "a range is for a number, and has `min`, `max` or both")
        bounds = {
            "least" if key == "min" else "most": scalars.number(each) for key, each in value.values.items()
        }
        return Condition(name, (), **bounds)
    items = value.items if isinstance(value, ListValue) else [value]
    if not items:
        raise error(value.at, "this list is empty, so the connection would never call")
    return Condition(name, tuple(converter.named(name, item, written_as) for item in items))
