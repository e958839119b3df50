"""Numbers that are drawn from a range, or grow with difficulty."""

import functools
import random
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self, get_args, get_origin

import attrs

from engine.core.properties import Flaw, Range, prop, properties_of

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

    def flaws(self) -> Iterator[Flaw]:
        given = [each is not None for each in (self.min, self.max, self.base)]
        if given not in ([True, True, False], [False, False, True]):
            yield Flaw("give both `min` and `max`, or else `base` and `per_difficulty`")
        elif self.ends()[0] > self.ends()[1]:
            yield Flaw("`max` must not be below `min`", ("max",))


class Varying:
    """The base of a record each of whose numbers YAML may give as an Amount. The field holds its low end."""

    amounts: Mapping[str, Amount] = {}

    def rolled(self, rng: random.Random, difficulty: float) -> Self:
        """A copy with plain numbers, each kept within its property's limits."""
        if not self.amounts:
            return self
        owner: type = type(self)
        values = {}
        for name, amount in self.amounts.items():
            kind, bounds = numbers_of(owner)[name]
            low, high = (_within(end, bounds) for end in amount.ends(difficulty))
            values[name] = rng.randint(round(low), round(high)) if kind is int else rng.uniform(low, high)
        return self.evolved(values, self.amounts)

    def evolved(self, values: Mapping[str, float], amounts: Mapping[str, Amount]) -> Self:
        record: Any = self
        copy: Self = attrs.evolve(record, **values)
        object.__setattr__(copy, "amounts", amounts)
        return copy


@functools.cache
def numbers_of(owner: type) -> dict[str, tuple[type, Range]]:
    """The properties that may vary, each as int or float, with its limits."""
    numbers = {}
    for name, field in properties_of(owner).items() if issubclass(owner, Varying) else ():
        kind = get_args(field.type)[0] if type(None) in get_args(field.type) else field.type
        base, bounds = get_args(kind)[:2] if get_origin(kind) is Annotated else (kind, Range())
        if base in (int, float):
            numbers[name] = (base, bounds)
    return numbers


def _within(value: float, bounds: Range) -> float:
    least = bounds.least if bounds.above is None else bounds.above + SMALLEST
    value = value if least is None else max(value, least)
    return value if bounds.most is None else min(value, bounds.most)
