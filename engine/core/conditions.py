"""The `if` of a step or a connection, and the `when` of a connection."""

import inspect
import math
import operator
from collections.abc import Callable, Iterator
from typing import Annotated, Any, NamedTuple, cast

import attrs

from engine.core.node import Node
from engine.core.orders import targets_of
from engine.core.properties import ActionName, Flaw, UntypedValue, cached_by_class, prop, properties_of

Values = Annotated[UntypedValue, dict]
COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "equals": operator.eq,
    "above": operator.gt,
    "below": operator.lt,
}


@attrs.frozen(kw_only=True)
class Condition:
    """A test of a node or of the player's input. All of its parts must hold."""

    node: str | None = prop(
        None, "A path, `other`, or `group(NAME)` for any of its members. Alone, it tests that there is one."
    )
    equals: Values | None = prop(None, "Properties and the values that they must have, as in `{value: 0}`.")
    above: Values | None = prop(None, "Properties and the numbers that they must be greater than.")
    below: Values | None = prop(None, "Properties and the numbers that they must be less than.")
    touches: str = prop("", "A group, one of whose areas the node must touch.")
    held: ActionName | None = prop(None, "An action that must be held.")

    @property
    def comparisons(self) -> list[tuple[str, UntypedValue]]:
        """Those of `equals`, `above` and `below` that are given."""
        return [(key, values) for key in COMPARISONS if (values := getattr(self, key)) is not None]

    @property
    def is_about_node(self) -> bool:
        return self.node is not None or bool(self.touches or self.comparisons)

    def holds(self, start: Node, default: str, other: Node | None) -> bool:
        """Paths begin at `start`, and `default` is the path if it gives no `node`."""
        if self.held and not (start.is_inside_tree and start.tree.input.is_held(self.held)):
            return False
        if not self.is_about_node:
            return True
        return any(map(self._fits, targets_of(start, self.node or default, other)))

    def _fits(self, node: Node) -> bool:
        if node.is_queued_for_deletion and not (self.touches or self.comparisons):
            return False
        if self.touches and not (node.node_traits.has_box and cast(Any, node).is_touching(self.touches)):
            return False
        for key, values in self.comparisons:
            wanted = values.as_readings(type(node), key != "equals")
            if wanted is None:
                return False
            for name, value in wanted.items():
                found = read(node, name)
                if (found is None and key != "equals") or not COMPARISONS[key](found, value):
                    return False
        return True

    def flaws(self) -> Iterator[Flaw]:
        if not self.is_about_node and not self.held:
            yield Flaw("this tests nothing; give it `equals`, `above`, `below`, `touches`, `held` or `node`")


def read(node: Node, name: str) -> Any:
    """A property, or one part of a pair such as `position.x`."""
    name, _, part = name.partition(".")
    value = getattr(node, name)
    return getattr(value, part) if part and value is not None else value


@cached_by_class
def readable_of(kind: type) -> dict[str, Any]:
    """What a condition can test of a node class, with the types: its properties and its public state."""
    found: dict[str, Any] = {}
    for name, member in inspect.getmembers_static(kind):
        if isinstance(member, property):
            found[name] = getattr(member.fget, "__annotations__", {}).get("return")
    found.update({field.name: field.type for field in attrs.fields(kind)})
    found.update({name: field.type for name, field in properties_of(kind).items()})
    return {name: each for name, each in found.items() if not name.startswith("_")}


class FieldMatch(NamedTuple):
    """One field of a connection's `when`."""

    field: str
    one_of: tuple[object, ...] = ()
    least: float = -math.inf
    most: float = math.inf

    def holds(self, value: Any) -> bool:
        if isinstance(value, Node):
            return any(each == value.name or each in value.groups for each in self.one_of)
        return value in self.one_of if self.one_of else bool(self.least <= value <= self.most)
