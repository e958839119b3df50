"""The steps that only a bullet's `life` has. Each acts on all that are left of one volley."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar, cast

import attrs

from engine.core.properties import Flaw, NonNegative, prop, required
from engine.modules.behaviour.steps.base import Countdown, InOrder, Progress, Step, Wait
from engine.modules.behaviour.steps.sequence import Include, Sequence
from engine.modules.bullets.gun import _AttackStep, gun_of, key_of

if TYPE_CHECKING:
    from engine.modules.bullets.life import LifeGun


class _FitsLife(_AttackStep):
    """A step that a life may hold."""


STEPS_OF_LIFE = (_FitsLife, Wait, InOrder, Include)


class _LifeStep(_FitsLife):
    is_only_for_bullets: ClassVar[bool] = True

    def begin(self, host: Sequence, turned: float) -> Progress | None:
        gun = cast("LifeGun", gun_of(host))
        seconds = self.act(gun)
        return Countdown.of(host, seconds) if seconds else None

    def act(self, gun: "LifeGun") -> float:
        """Returns the seconds that it lasts."""
        raise NotImplementedError


@attrs.frozen(kw_only=True)
class Aim(_LifeStep):
    """In a life: each bullet points at the target."""

    angle: float = prop(0.0, "Degrees clockwise from the target.")
    scatter: NonNegative = prop(0.0, "Each misses at random by up to half this, either way.")

    def act(self, gun: "LifeGun") -> float:
        gun.aim(self.angle, self.scatter)
        return 0.0


@attrs.frozen(kw_only=True)
class Turn(_LifeStep):
    """In a life: the bullets turn."""

    shorthand: ClassVar[str] = "by"

    by: float = required("Degrees clockwise.")
    seconds: NonNegative = prop(0.0, "How long it takes; by default, no time.")

    @property
    def takes_time(self) -> bool:
        return self.seconds > 0

    def act(self, gun: "LifeGun") -> float:
        gun.field.turn(gun.bullets, self.by, self.seconds)
        return self.seconds


@attrs.frozen(kw_only=True)
class Speed(_LifeStep):
    """In a life: the bullets change speed."""

    shorthand: ClassVar[str] = "to"

    to: NonNegative = required("Pixels a second.")
    seconds: NonNegative = prop(0.0, "How long it takes; by default, no time.")

    @property
    def takes_time(self) -> bool:
        return self.seconds > 0

    def act(self, gun: "LifeGun") -> float:
        gun.field.change_speed(gun.bullets, self.to, self.seconds)
        return self.seconds


@attrs.frozen
class Vanish(_LifeStep):
    """In a life: the bullets go. After a pattern, that makes a burst."""

    def act(self, gun: "LifeGun") -> float:
        gun.field.discard(gun.bullets)
        return 0.0


def flaws_of_life(life: tuple[Step, ...], is_still: bool = False) -> Iterator[Flaw]:
    """`is_still` says that the bullets would stop, but for their life."""
    yield from (flaw._replace(where=("life",)) for flaw in InOrder(life).flaws())
    seen: set[int] = set()
    pending = [(index, step) for index, step in enumerate(life)][::-1]
    ends = False
    while pending:
        index, step = pending.pop()
        if not isinstance(step, STEPS_OF_LIFE):
            advice = (
                "it takes wait, aim, turn, speed, vanish, ring, fan, aimed, spiral and steps that hold those"
            )
            yield Flaw(f"a life cannot hold `{key_of(step)}`; {advice}", ("life", index))
        if id(step) not in seen:
            seen.add(id(step))
            pending += [(index, inner) for inner in reversed(step.inner)]
        is_still = not step.to if isinstance(step, Speed) else is_still
        ends = ends or isinstance(step, Vanish)
    if is_still and not ends:
        advice = "end their life with `vanish: {}` or a `speed` above 0"
        yield Flaw(f"these bullets would stand still for ever; {advice}", ("life",))
