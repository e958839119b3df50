"""The values that a condition compares a node's properties with."""

from typing import TYPE_CHECKING, Any

from engine.core.color import Color
from engine.core.conditions import readable_of
from engine.core.geometry import Vec2
from engine.core.properties import bare_type, cached_by_class, choices_of
from engine.scenes import scalars, upgrade
from engine.scenes.document import Value
from engine.scenes.errors import Mistakes, error, quoted, suggest

if TYPE_CHECKING:
    from engine.scenes.converter import Converter


@cached_by_class
def comparable_of(owner: type) -> dict[str, Any]:
    """What a condition can compare of a node class, with the types. A pair also has `.x` and `.y`."""
    found = {}
    for name, declared in readable_of(owner).items():
        kind = bare_type(declared)
        if kind in (bool, int, float, str, Color, Vec2) or choices_of(kind):
            # Text keeps its annotation, so that the name of an asset or an action is checked.
            found[name] = declared if kind is str else kind
        if kind is Vec2:
            found.update({f"{name}.{part}": float for part in Vec2._fields})
    return found


def numbers_to_read(owner: type) -> list[str]:
    return [name for name, kind in comparable_of(owner).items() if kind in (int, float)]


def read_readings(value: Value, owner: type, is_ordered: bool, converter: "Converter") -> dict[str, Any]:
    """`is_ordered` is for `above` and `below`, which take only numbers."""
    source = scalars.mapping(value, "properties and values, as in {value: 3}")
    if not source.values:
        raise error(value.at, "this compares nothing; give a property and a value, as in {value: 3}")
    kinds = comparable_of(owner)
    mistakes = Mistakes()
    found = {}
    for key, wanted in source.values.items():
        name = upgrade.current_name(owner, "property", key)
        at = source.keys[key].at
        if name not in kinds:
            advice = suggest(name, kinds, "it has")
            mistakes.add(at, f"{owner.__name__} has no {quoted(name)} to compare{advice}")
        elif is_ordered and kinds[name] not in (int, float):
            advice = f"compare `{name}.x` or `{name}.y`" if kinds[name] is Vec2 else "use `equals`"
            mistakes.add(at, f"`{name}` is not a number; {advice}")
        else:
            with mistakes:
                found[name] = converter.named(name, wanted, float if is_ordered else kinds[name])
    mistakes.raise_any()
    return found
