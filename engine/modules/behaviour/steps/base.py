"""The base class of steps, and the steps that contain other steps.

A step is immutable. Its running state is a separate Progress of plain data, so that a run can be copied.
"""

import functools
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, ClassVar

import attrs

from engine.core import rules
from engine.core.immutable import Immutable
from engine.core.properties import Count, Flaw, OneOf, Positive, Range, prop, required
from engine.core.tree import TICK
from engine.core.tween import EPSILON
from engine.core.varying import Varying

if TYPE_CHECKING:
    from engine.modules.behaviour.steps.sequence import Sequence

MAX_WORK_PER_TICK = 500


class Progress:
    """The running state of a step that takes time."""

    def advance(self, host: "Sequence", seconds: float) -> float | None:
        """Run for up to `seconds`. Returns the unused time once the step is over, and None until then."""
        raise NotImplementedError

    def cancel(self, host: "Sequence") -> None:
        """Called when its Sequence is stopped."""


class Step(OneOf, Varying, Immutable):
    guards: ClassVar[tuple[str, ...]] = ("if", "unless")

    def begin(self, host: "Sequence", turned: float) -> Progress | None:
        """Start the step. Returns None if it is over at once. Its numbers that vary have been rolled.

        `turned` is how many degrees the enclosing repeats have rotated an attack's aim.
        """
        raise NotImplementedError

    def faster(self, by: float) -> "Step":
        """The same step, with that many pixels a second added to the bullets that it fires."""
        return self

    @property
    def inner(self) -> tuple["Step", ...]:
        """The steps that it contains."""
        return ()

    @property
    def work(self) -> int:
        """The most steps that it can run in one tick."""
        return 1

    @property
    def takes_time(self) -> bool:
        return False

    def flaws(self) -> Iterator[Flaw]:
        if self.work > MAX_WORK_PER_TICK:
            yield Flaw(f"this could fire more than {MAX_WORK_PER_TICK} volleys in one tick; add a `wait`")


Steps = Annotated[tuple[Step, ...], Range(least=1)]


@attrs.define
class Countdown(Progress):
    left: float

    @classmethod
    def of(cls, host: "Sequence", seconds: float) -> "Countdown":
        """A wait of at least one tick. What it overruns is taken from the next, so waits do not drift."""
        seconds = max(seconds, TICK)
        return cls(round(seconds / TICK) * TICK if host.tree.rules < rules.WAITS_KEEP_TIME else seconds)

    def advance(self, host: "Sequence", seconds: float) -> float | None:
        self.left -= seconds
        if self.left > EPSILON:
            return None
        return -self.left if -self.left > EPSILON else 0.0


@attrs.define
class Cursor(Progress):
    """A position in a list of steps, which it runs `laps` times."""

    steps: tuple[Step, ...]
    turned: float = 0.0
    laps: int = 1
    rotate: float = 0.0
    speed_step: float = 0.0
    lap: int = 0
    index: int = 0
    current: Progress | None = None

    def advance(self, host: "Sequence", seconds: float) -> float | None:
        while self.lap < self.laps:
            if self.current is not None:
                left = self.current.advance(host, seconds)
                if left is None:
                    return None
                seconds = left
                self.current = None
            elif self.index == len(self.steps):
                self.index = 0
                self.lap += 1
            elif host.may_step():
                step = self.steps[self.index]
                self.index += 1
                if self.speed_step:
                    step = step.faster(self.lap * self.speed_step)
                if step.amounts:
                    step = step.rolled(host.tree.random, host.step_difficulty())
                self.current = step.begin(host, self.turned + self.lap * self.rotate)
            else:
                return None
        return seconds

    def cancel(self, host: "Sequence") -> None:
        if self.current is not None:
            self.current.cancel(host)


@attrs.define
class Branches(Progress):
    running: list[Progress]

    def advance(self, host: "Sequence", seconds: float) -> float | None:
        outcomes = [(each, each.advance(host, seconds)) for each in self.running]
        self.running = [each for each, left in outcomes if left is None]
        return None if self.running else min(left for _, left in outcomes if left is not None)

    def cancel(self, host: "Sequence") -> None:
        for each in self.running:
            each.cancel(host)


@attrs.frozen
class Wait(Step):
    """Does nothing for some seconds."""

    seconds: Positive = required("How long.")

    @property
    def takes_time(self) -> bool:
        return True

    def begin(self, host: "Sequence", turned: float) -> Progress | None:
        return Countdown.of(host, self.seconds)


@attrs.frozen
class InOrder(Step):
    """Steps one after another, as one step of a `together` or a `choose`."""

    key: ClassVar[str] = "sequence"

    do: Steps = required("The steps.")

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.do

    def faster(self, by: float) -> Step:
        return self.evolved({"do": tuple(step.faster(by) for step in self.do)}, self.amounts)

    @functools.cached_property
    def work(self) -> int:
        # At least 1, so that nested repeats of no work still count toward the limit.
        return max(1, sum(step.work for step in self.do))

    @functools.cached_property
    def takes_time(self) -> bool:
        return any(step.takes_time for step in self.do)

    def begin(self, host: "Sequence", turned: float) -> Progress | None:
        return Cursor(self.do, turned)


@attrs.frozen
class Together(InOrder):
    """Steps at the same time. It lasts as long as the longest."""

    def begin(self, host: "Sequence", turned: float) -> Progress | None:
        return Branches([Cursor((step,), turned) for step in self.do])


@attrs.frozen
class Repeat(InOrder):
    """Steps again and again."""

    times: Count = prop(2, "How many times.")
    rotate: float = prop(0.0, "Degrees that an attack's aim turns each time.")
    speed_step: float = prop(0.0, "Pixels a second that an attack's bullets are faster each time.")

    @functools.cached_property
    def work(self) -> int:
        most = round(self.amounts["times"].ends()[1]) if "times" in self.amounts else self.times
        return max(1, sum(step.work for step in self.do)) * (1 if self.takes_time else most)

    def begin(self, host: "Sequence", turned: float) -> Progress | None:
        return Cursor(self.do, turned, self.times, self.rotate, self.speed_step)


@attrs.frozen
class Choose(InOrder):
    """One of some steps, at random."""

    shorthand: ClassVar[str] = "do"

    weights: tuple[Positive, ...] = prop((), "How likely each is; by default, all are equal.")

    @functools.cached_property
    def work(self) -> int:
        return max(step.work for step in self.do)

    @functools.cached_property
    def takes_time(self) -> bool:
        return all(step.takes_time for step in self.do)

    def begin(self, host: "Sequence", turned: float) -> Progress | None:
        return Cursor(tuple(host.tree.random.choices(self.do, self.weights or None)), turned)

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        if self.weights and len(self.weights) != len(self.do):
            yield Flaw(f"give one weight for each of the {len(self.do)} steps", ("weights",))
