"""Tunables that a run changes while it is played."""

from typing import Annotated, Any, get_args, get_origin

import attrs

from engine import EPSILON, Range, SceneTree
from engine.tools import keys_of, limits, properties_of

SMALLEST = 1e-3
"""The least that a boost can make a tunable that must stay above 0."""


@attrs.define
class ActiveBoost:
    tunable: str
    times: float
    plus: float
    seconds_left: float | None


def boostable_keys(kind: type) -> list[str]:
    """The tunables that are single numbers."""
    return [key for key, field in keys_of(kind).items() if _base_of(field.type) in (int, float)]


class Boosts:
    """Provides a tree's tunables, with the active boosts applied."""

    def __init__(self, tree: SceneTree, tunables: Any) -> None:
        self._tree = tree
        self.active: list[ActiveBoost] = []
        self.rebase(tunables)

    def rebase(self, tunables: Any) -> None:
        self._tunables = tunables
        self.apply()

    def add(self, boost: ActiveBoost) -> None:
        """A timed boost replaces an equal timed one. Permanent boosts stack."""
        if boost.seconds_left is not None:
            same = (boost.tunable, boost.times, boost.plus)
            self.active = [
                each
                for each in self.active
                if each.seconds_left is None or (each.tunable, each.times, each.plus) != same
            ]
        self.active.append(boost)
        self.apply()

    def advance(self, delta: float) -> None:
        if not self.active:
            return
        timed = [each for each in self.active if each.seconds_left is not None]
        for each in timed:
            each.seconds_left = (each.seconds_left or 0.0) - delta
        if any((each.seconds_left or 0.0) <= EPSILON for each in timed):
            self.active = [
                each for each in self.active if each.seconds_left is None or each.seconds_left > EPSILON
            ]
            self.apply()

    def apply(self) -> None:
        tunables = self._tunables
        for key in dict.fromkeys(each.tunable for each in self.active):
            tunables = _boosted(
                tunables, key.split("."), [each for each in self.active if each.tunable == key]
            )
        for field in attrs.fields(type(tunables)):
            self._tree.provide(getattr(tunables, field.name))


def _boosted(section: Any, parts: list[str], boosts: list[ActiveBoost]) -> Any:
    name, *rest = parts
    if not hasattr(section, name):
        return section
    value = getattr(section, name)
    if rest:
        return attrs.evolve(section, **{name: _boosted(value, rest, boosts)})
    for boost in boosts:
        value *= boost.times
    value += sum(boost.plus for boost in boosts)
    return attrs.evolve(section, **{name: _clamped(properties_of(type(section))[name].type, value)})


def _base_of(kind: Any) -> Any:
    return get_args(kind)[0] if get_origin(kind) is Annotated else kind


def _clamped(kind: Any, value: float) -> float:
    value = max(-limits.NUMBER, min(value, limits.NUMBER))
    for bounds in get_args(kind)[1:]:
        if isinstance(bounds, Range):
            least = bounds.least if bounds.above is None else bounds.above + SMALLEST
            value = value if least is None else max(value, least)
            value = value if bounds.most is None else min(value, bounds.most)
    return round(value) if _base_of(kind) is int else value
