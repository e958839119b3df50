"""What fires patterns: an Attack from one point, or a Life from each bullet of a volley."""

import functools
import random
import threading
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from engine.core.checks import checks
from engine.core.geometry import Rect, Vec2
from engine.core.node import Node
from engine.core.properties import Flaw
from engine.modules.behaviour.steps.base import Step
from engine.modules.behaviour.steps.sequence import Sequence
from engine.nodes.area import Area, find_targets

if TYPE_CHECKING:
    from engine.modules.bullets.patterns import _Volley

DOWN = 90.0
OWN_HITBOX = "own_hitbox"
"""The group of the areas that their game tests against bullets and lasers, so the engine does not."""


class Gun:
    """What a step needs from the Sequence that runs it. Points are in the coordinates of its field."""

    host: Sequence

    @property
    def rng(self) -> random.Random:
        return self.host.tree.random

    @property
    def difficulty(self) -> float:
        raise NotImplementedError

    @property
    def target(self) -> Vec2 | None:
        raise NotImplementedError

    @property
    def arena(self) -> Rect:
        raise NotImplementedError

    @property
    def is_full(self) -> bool:
        """Whether the field is full, so that a volley would add no bullets."""
        return False

    def muzzles(self, offset: Vec2, aim: bool, shots: int) -> tuple[ArrayLike, ArrayLike, ArrayLike]:
        """The x, y and heading that a volley of some shots starts from: numbers, or columns of them."""
        raise NotImplementedError

    def parent_speeds(self, shots: int) -> ArrayLike:
        """The speed of what fires from each of `muzzles`."""
        return 0.0

    def fire(self, volley: "_Volley", x: ArrayLike, y: ArrayLike, angle: ArrayLike, speed: ArrayLike) -> None:
        raise NotImplementedError

    def uniform(self, low: float, high: float, shape: tuple[int, ...]) -> ArrayLike:
        """Random numbers. However many there are, they take one draw from the tree's generator."""
        if not shape:
            return self.rng.uniform(low, high)
        # Unlike numpy's newer generators, this one gives the same numbers in every version.
        generator = _generator_for(threading.get_ident())
        generator.seed(self.rng.getrandbits(32))
        return generator.uniform(low, high, shape)


@functools.lru_cache(maxsize=8)
def _generator_for(thread: int) -> "np.random.RandomState":
    """Making one takes many times as long as seeding it."""
    return np.random.RandomState(0)


class Armed:
    """A Sequence that has a Gun."""

    __slots__ = ()

    @property
    def gun(self) -> Gun:
        raise NotImplementedError


def gun_of(host: Sequence) -> Gun:
    assert isinstance(host, Armed)
    return host.gun


class _AttackStep(Step):
    is_only_for_bullets: ClassVar[bool] = False


@checks(_AttackStep, given=Node)
def _has_a_gun(step: _AttackStep, host: Node) -> Iterator[Flaw]:
    if step.is_only_for_bullets:
        yield Flaw(f"`{key_of(step)}` is for bullets; put it in a pattern's `life: [...]`")
    elif getattr(step, "relative_speed", None) is not None:
        yield Flaw("`relative_speed` is for a pattern in a bullet's `life`; here, give `speed`")
    elif not isinstance(host, Armed):
        yield Flaw(f"only an Attack has `{key_of(step)}`; make this node an Attack")


def key_of(step: Step) -> str:
    return next(key for key, kind in Step.members.items() if kind is type(step))


def victims(weapon: Node, group: str) -> list[Area]:
    """The targets of a field or a laser, without those whose game tests the hits itself."""
    return [area for area in find_targets(weapon, group) if OWN_HITBOX not in area.groups]
