"""Reading a connection's `when`, which filters on the fields of its signal."""

from typing import Any, ForwardRef

from engine.core.color import Color
from engine.core.conditions import FieldMatch
from engine.core.node import Node
from engine.core.properties import bare_type, choices_of
from engine.core.signals import Signal, kinds_carried
from engine.scenes import scalars
from engine.scenes.converter import Converter
from engine.scenes.document import ListValue, Mapping, Value
from engine.scenes.errors import Mistakes, error, quoted, suggest


def read_when(value: Value, signal: Signal[*tuple[Any, ...]], converter: Converter) -> tuple[FieldMatch, ...]:
    source = scalars.mapping(value, "fields of the signal and their values, as in {ships: {min: 3}}")
    kinds = kinds_carried(signal)
    mistakes = Mistakes()
    conditions = []
    for name, wanted in source.values.items():
        with mistakes:
            if name not in signal.arguments:
                advice = suggest(name, signal.arguments, "it carries") or "; it carries nothing"
                raise error(source.keys[name].at, f"`{signal.name}` has no field {quoted(name)}{advice}")
            conditions.append(_read_field(name, wanted, kinds.get(name, str), converter))
    mistakes.raise_any()
    return tuple(conditions)


def is_node_kind(kind: Any) -> bool:
    kind = bare_type(kind)
    return isinstance(kind, ForwardRef) or (isinstance(kind, type) and issubclass(kind, Node))


def compared_as(kind: Any) -> Any:
    """The type that `when` is given for a field of a signal, or None if it cannot compare that."""
    if is_node_kind(kind):
        return str
    return kind if kind in (int, float, str, bool, Color) or choices_of(kind) else None


def _read_field(name: str, value: Value, kind: Any, converter: Converter) -> FieldMatch:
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
        return FieldMatch(name, (), **bounds)
    items = value.items if isinstance(value, ListValue) else [value]
    if not items:
        raise error(value.at, "this list is empty, so the connection would never call")
    return FieldMatch(name, tuple(converter.named(name, item, written_as) for item in items))
