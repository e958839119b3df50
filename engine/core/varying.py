"""Numbers that are drawn from a range, or grow with difficulty."""

import functools
import random
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, Self, get_args, get_origin

import attrs

from engine.core.geometry import Vec2
from engine.core.properties import Flaw, Range, is_optional, prop, properties_of

if TYPE_CHECKING:
    from engine.core.node import Node

SMALLEST = 1e-3
"""Stands for a number that must be above 0."""


@attrs.frozen(kw_only=True)
class Amount:
    """A number that varies: `{min: 60, max: 120}`, `{base: 12, per_difficulty: 4}`, or a range that grows."""

    min: float | None = prop(None, "The least that is drawn.")
    max: float | None = prop(None, "The most that is drawn.")
    base: float | None = prop(None, "The number at difficulty 0, instead of a range.")
    per_difficulty: float = prop(0.0, "Is added for each step of difficulty.")

    def ends(self, difficulty: float = 0) -> tuple[float, float]:
        low, high = (self.min, self.max) if self.base is None else (self.base, self.base)
        growth = self.per_difficulty * difficulty
        return (low or 0) + growth, (high or 0) + growth

    def roll(self, kind: type, bounds: Range, rng: random.Random, difficulty: float) -> float:
        """One int or float, within some limits."""
        low, high = (_within(end, bounds) for end in self.ends(difficulty))
        return rng.randint(round(low), round(high)) if kind is int else rng.uniform(low, high)

    def shifted(self, by: float) -> "Amount":
        ends = {name: getattr(self, name) for name in ("min", "max", "base")}
        return attrs.evolve(self, **{name: end + by for name, end in ends.items() if end is not None})

    def flaws(self) -> Iterator[Flaw]:
        given = [each is not None for each in (self.min, self.max, self.base)]
        if given not in ([True, True, False], [False, False, True]):
            yield Flaw("give both `min` and `max`, or else `base` and `per_difficulty`")
        elif self.ends()[0] > self.ends()[1]:
            yield Flaw("`max` must not be below `min`", ("max",))


@attrs.frozen(slots=False)
class Varying:
    """The base of a record each of whose numbers YAML may give as an Amount. The field holds its low end."""

    # A field, so that live reload sees a change of any end of a range.
    amounts: Mapping[str, Amount] = attrs.field(factory=dict, init=False, eq=lambda each: tuple(each.items()))

    def rolled(self, rng: random.Random, difficulty: float) -> Self:
        """A copy with plain numbers, each kept within its property's limits."""
        if not self.amounts:
            return self
        owner: type = type(self)
        values = {}
        for name, amount in self.amounts.items():
            values[name] = amount.roll(*numbers_of(owner)[name], rng, difficulty)
        return self.evolved(values, self.amounts)

    def evolved(self, values: Mapping[str, Any], amounts: Mapping[str, Amount]) -> Self:
        record: Any = self
        copy: Self = attrs.evolve(record, **values)
        object.__setattr__(copy, "amounts", amounts)
        return copy


@functools.cache
def numbers_of(owner: type) -> dict[str, tuple[type, Range]]:
    """The properties that may vary, each as int or float, with its limits."""
    numbers = {}
    for name, field in properties_of(owner).items() if issubclass(owner, Varying) else ():
        base, bounds = number_kind(field.type)
        if base in (int, float):
            numbers[name] = (base, bounds)
    return numbers


def number_kind(declared: Any) -> tuple[Any, Range]:
    """A declared type without its marks and its `| None`, and its limits."""
    kind = get_args(declared)[0] if is_optional(declared) else declared
    base, *marks = get_args(kind) if get_origin(kind) is Annotated else (kind,)
    return base, next((mark for mark in marks if isinstance(mark, Range)), Range())


class Roll(NamedTuple):
    """A number or a pair that varies, among the values of a `set`, a tween or a call."""

    amounts: tuple[Amount, ...]
    kind: type
    bounds: Range

    def value(self, numbers: list[float]) -> Any:
        return Vec2(*numbers) if self.kind is Vec2 else self.kind(numbers[0])


class RolledValues(dict[str, Any]):
    """Values by name, some of which vary. Those hold their low end, which is what checks see."""

    def __init__(self, fixed: Mapping[str, Any], rolls: Mapping[str, Roll]) -> None:
        super().__init__(fixed)
        self.rolls = rolls
        for name, roll in rolls.items():
            self[name] = roll.value([amount.ends()[0] for amount in roll.amounts])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RolledValues) and self.rolls == other.rolls and super().__eq__(other)


def rolled_values(values: Mapping[str, Any], node: "Node") -> Mapping[str, Any]:
    """The values to use now, on a node. Outside a tree, those that vary have their low end."""
    if not isinstance(values, RolledValues) or not node.is_inside_tree:
        return values
    tree = node.tree
    found = dict(values)
    for name, roll in values.rolls.items():
        limits = (roll.kind, roll.bounds)
        found[name] = roll.value(
            [each.roll(*limits, tree.random, tree.director.difficulty) for each in roll.amounts]
        )
    return found


def _within(value: float, bounds: Range) -> float:
    least = bounds.least if bounds.above is None else bounds.above + SMALLEST
    value = value if least is None else max(value, least)
    return value if bounds.most is None else min(value, bounds.most)
