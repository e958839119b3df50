"""Changing properties over time."""

import itertools
import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, Self

import attrs

from engine.core.properties import is_whole_number
from engine.core.signals import Emitter

if TYPE_CHECKING:
    from engine.core.node import Node

Ease = Literal["linear", "in", "out", "in_out", "back"]
EASINGS: dict[Ease, Callable[[float], float]] = {
    "linear": lambda t: t,
    "in": lambda t: t * t,
    "out": lambda t: t * (2 - t),
    "in_out": lambda t: t * t * (3 - 2 * t),
    "back": lambda t: 1 + (t - 1) ** 2 * (2.7 * (t - 1) + 1.7),
}
EPSILON = 1e-9
"""Seconds of tolerance. A sum of ticks can fall just short of a time, which would make it a tick late."""

_serials = itertools.count()


@attrs.define
class Interpolator:
    """Takes one property from `start` to `end`. Tweens, Tweeners and `tween` steps all run on it."""

    target: "Node"
    name: str
    start: Any
    end: Any
    ease: Ease
    is_whole: bool = False
    """Whether values are rounded to integers."""
    is_additive: bool = False
    """Whether it adds its change to whatever else changes the property, instead of overwriting it."""
    _share: float = attrs.field(default=0.0, init=False)

    def seek(self, progress: float | None) -> None:
        """Set the value for a share of the time, from 0 to 1, or with None, the final value."""
        share = 1.0 if progress is None else EASINGS[self.ease](progress)
        if self.is_additive:
            value = self._shifted(getattr(self.target, self.name), share - self._share)
        elif progress is None:
            value = type(self.start)(*self.end) if hasattr(self.start, "_fields") else self.end
        else:
            value = self._shifted(self.start, share)
        self._share = share
        if self.is_whole and progress is not None:
            value = round(value)
        # A Node2D passes a new position through `move_by`.
        getattr(type(self.target), "_set_from_tween", setattr)(self.target, self.name, value)

    def _shifted(self, value: Any, share: float) -> Any:
        """A value plus a share of the whole change."""
        if not isinstance(value, tuple):
            return value + (self.end - self.start) * share
        parts = zip(value, self.start, self.end, strict=True)
        shifted = (part + (end - start) * share for part, start, end in parts)
        return type(value)(*shifted) if hasattr(value, "_fields") else tuple(shifted)


def _owners_of(target: "Node") -> dict[str, int]:
    """The serial of the tween that controls each property. It is on the target, so snapshots copy it."""
    owners: dict[str, int] = getattr(target, "__dict__", {}).setdefault("_tweened_by", {})
    return owners


def end_tweens_of(target: "Node", name: str) -> None:
    """Stop whatever is taking that property to a value now."""
    vars(target).get("_tweened_by", {}).pop(name, None)


class Claim:
    """A `tween` step's control of a property, until a newer tween or a `set` takes it."""

    def __init__(self, target: "Node", name: str) -> None:
        self._owners = _owners_of(target)
        self._name = name
        # Below every Tween's serial, so that a looping Tween takes the property back on its next step.
        self._serial = -1 - next(_serials)
        self._owners[name] = self._serial

    @property
    def is_held(self) -> bool:
        return self._owners.get(self._name) == self._serial


class _Change:
    """One call of `Tween.to`. It reads its start value when its delay is over."""

    def __init__(self, target: "Node", name: str, end: Any, seconds: float, ease: Ease, delay: float) -> None:
        getattr(target, name)  # An unknown name raises here, and not in a later tick.
        if ease not in EASINGS:
            raise ValueError(f"there is no easing {ease!r}; choose from {', '.join(EASINGS)}")
        self.interpolator = Interpolator(target, name, None, end, ease, is_whole_number(type(target), name))
        self._owners = _owners_of(target)
        self.name = name
        self.seconds = seconds
        self.delay = delay
        self.is_done = False

    def apply(self, elapsed: float, serial: int) -> None:
        if self.is_done or elapsed < self.delay - EPSILON:
            return
        interpolator = self.interpolator
        owners = self._owners
        if interpolator.start is None:
            interpolator.start = getattr(interpolator.target, self.name)
            owners[self.name] = max(owners.get(self.name, serial), serial)
        if owners.get(self.name) != serial:
            self.is_done = True
        elif elapsed >= self.delay + self.seconds - EPSILON:
            interpolator.seek(None)
            self.is_done = True
        else:
            interpolator.seek(max(elapsed - self.delay, 0) / self.seconds)

    def rewind(self, serial: int) -> None:
        if self._owners.get(self.name) == serial:
            del self._owners[self.name]
        self.interpolator.start = None
        self.is_done = False


class _Step:
    def __init__(self) -> None:
        self.seconds = 0.0
        self.changes: list[_Change] = []
        self.callbacks: list[Callable[[], object]] = []
        self.has_begun = False


class Tween:
    """Steps that run one after another. Of two tweens on one property, the newer wins."""

    def __init__(self, node: "Node") -> None:
        self.node = node
        """The node that it pauses and ends with."""
        self.finished: Emitter[()] = Emitter(node)
        """Signals that its last step has ended."""
        self.is_running = not node.is_freed
        """Whether it has neither finished nor been killed."""
        self._serial = next(_serials)
        self._steps: list[_Step] = []
        self._is_next_parallel = False
        self._current = 0
        self._elapsed = 0.0
        self._loops_left: float = 1
        node._tweens[self] = None
        if node.is_inside_tree:
            node.tree._tweens[self] = None

    @property
    def elapsed(self) -> float:
        """Seconds since its current step began."""
        return self._elapsed

    def to(
        self, target: "Node", name: str, end: Any, seconds: float, ease: Ease = "linear", delay: float = 0.0
    ) -> Self:
        """Take a number, a Vec2 or a Color from what it is when this step starts to `end`.

        Walls stop a Body whose position is tweened.
        """
        self._step(delay + seconds).changes.append(_Change(target, name, end, seconds, ease, delay))
        return self

    def wait(self, seconds: float) -> Self:
        """Add a step that does nothing for some seconds."""
        self._step(seconds)
        return self

    def call(self, callback: Callable[[], object]) -> Self:
        """Add a step that calls something."""
        self._step(0.0).callbacks.append(callback)
        return self

    def parallel(self) -> Self:
        """Run the next step together with the one before it."""
        self._is_next_parallel = True
        return self

    def loops(self, times: int | None = None) -> Self:
        """Run all the steps that many times, or for ever."""
        self._loops_left = math.inf if times is None else times
        return self

    def adopt(self, other: "Tween", elapsed: float | None = None) -> None:
        """Internal: take the steps of a new tween in place of its own, and go on from the same step.

        `elapsed` is how far into that step it then is; by default, as far as now.
        """
        other.kill()
        old = self._steps[self._current].changes if self._current < len(self._steps) else []
        starts = {(each.interpolator.target, each.name): each.interpolator.start for each in old}
        self._steps = other._steps
        self._loops_left = other._loops_left
        self._current = min(self._current, len(self._steps) - 1)
        for change in self._steps[self._current].changes:
            change.interpolator.start = starts.get((change.interpolator.target, change.name))
        self._elapsed = self._elapsed if elapsed is None else elapsed

    def kill(self) -> None:
        """Stop where it is, without `finished`."""
        self.is_running = False
        self.node._tweens.pop(self, None)
        if self.node.is_inside_tree:
            self.node.tree._tweens.pop(self, None)
        if self._current < len(self._steps):
            self._rewind(self._steps[self._current])
        for connection in tuple(self.finished.connections):
            connection.disconnect()

    def advance(self, delta: float) -> None:
        """Advance by some seconds. The tree calls this on each tick."""
        self._elapsed += delta
        has_looped = False
        while self.is_running:
            if self._current == len(self._steps):
                self._loops_left -= 1
                if self._loops_left <= 0:
                    self.is_running = False
                    self.finished.emit()
                    self.kill()
                    return
                self._current = 0
                self._elapsed = min(self._elapsed, delta)
                # A loop shorter than a tick runs once a tick, and cannot hang the game.
                if has_looped or sum(step.seconds for step in self._steps) < delta:
                    return
                has_looped = True
            if not self._run(self._steps[self._current]):
                return

    def _run(self, step: _Step) -> bool:
        if not step.has_begun:
            step.has_begun = True
            for callback in step.callbacks:
                callback()
                if not self.is_running:
                    return False
        for change in step.changes:
            change.apply(self._elapsed, self._serial)
        if self._elapsed < step.seconds - EPSILON:
            return False
        self._elapsed -= step.seconds
        self._current += 1
        self._rewind(step)
        return True

    def _rewind(self, step: _Step) -> None:
        step.has_begun = False
        for change in step.changes:
            change.rewind(self._serial)

    def _step(self, seconds: float) -> _Step:
        if not (self._is_next_parallel and self._steps):
            self._steps.append(_Step())
        self._is_next_parallel = False
        step = self._steps[-1]
        step.seconds = max(step.seconds, seconds)
        return step
