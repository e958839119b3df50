"""Reads one member of a family, such as a step, and expands its short forms."""

import copy
from typing import TYPE_CHECKING, Any

from engine.core.properties import (
    properties_of,
)
from engine.core.varying import Amount, numbers_of
from engine.scenes import scalars
from engine.scenes.document import ListValue, Mapping, Scalar, Value, locate
from engine.scenes.errors import (
    error,
    quoted,
    suggest,
)

if TYPE_CHECKING:
    from engine.scenes.converter import Converter

Entries = dict[str, tuple[Scalar, Value]]


def read_member(value: Value, family: Any, converter: "Converter") -> object:
    wanted = f"one of {', '.join(family.members)}, with its settings after a colon"
    source = scalars.mapping(value, wanted)
    if len(source.values) > 1 and (guard := next(filter(source.values.get, family.guards), None)):
        source = _with_guard_outside(source, guard)
    if len(source.values) != 1:
        at = list(source.keys.values())[1].at if source.keys else value.at
        raise error(at, "each item holds one key; indent its settings under it, or start a new `- ` item")
    [(name, settings)] = source.values.items()
    if name not in family.members:
        raise error(source.keys[name].at, f"unknown step {quoted(name)}{suggest(name, family.members)}")
    member = family.members[name]
    fields = list(properties_of(member).values())
    bare = fields[0].name if len(fields) == 1 else getattr(member, "shorthand", "")
    if bare in numbers_of(member) and _is_amount(settings):
        return converter.record(_with_entries(source, {bare: (source.keys[name], settings)}), member)
    if hasattr(member, "shorthand") and not _names_settings(settings, member):
        fields = [properties_of(member)[member.shorthand]]
    if len(fields) != 1:
        scalars.mapping(
            settings, f"a mapping of the settings of `{name}`, as in {_example(member, settings)}"
        )
        return converter.record(settings, member)
    result = member(**{fields[0].name: converter.named(name, settings, fields[0].type)})
    converter.check_record(result, lambda where: locate(settings, where[1:]))
    return result


def _with_guard_outside(source: Mapping, guard: str) -> Mapping:
    """Expand `{if: TEST, free: ..}` to `{if: {TEST, do: [{free: ..}]}}`."""
    test = scalars.mapping(source.values[guard], "a condition, as in {node: ../Lives, above: {value: 0}}")
    if "do" in test.values:
        raise error(test.keys["do"].at, f"give `{guard}` steps in `do`, or one step beside it, not both")
    others = _entries(source)
    key, _ = others.pop(guard)
    steps = ListValue.around(_with_entries(source, others))
    settings = _with_entries(test, {**_entries(test), "do": (key, steps)})
    return _with_entries(source, {guard: (key, settings)})


def _entries(source: Mapping) -> Entries:
    return {name: (source.keys[name], value) for name, value in source.values.items()}


def _with_entries(source: Mapping, entries: Entries) -> Mapping:
    """A mapping at the same place in the file, with other keys and values."""
    changed = copy.copy(source)
    changed.keys = {name: key for name, (key, _) in entries.items()}
    changed.values = {name: value for name, (_, value) in entries.items()}
    return changed


def _is_amount(value: Value) -> bool:
    return isinstance(value, Mapping) and not properties_of(Amount).keys().isdisjoint(value.values)


def _names_settings(value: Value, member: Any) -> bool:
    """A scene that is written in place is a mapping too."""
    return isinstance(value, Mapping) and (member.shorthand in value.values or "type" not in value.values)


def _example(member: type, written: Value) -> str:
    """An example mapping, with the bare value under the key that it was probably meant for."""
    text = written.text[:40] if isinstance(written, Scalar) and written.text.isprintable() else ""
    key = "count" if text.isdigit() else "text"
    return f"{{{key}: {text}}}" if text and key in properties_of(member) else "{key: value}, or {} for none"
