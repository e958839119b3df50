import functools
from collections.abc import Hashable, Iterator
from typing import Any, ClassVar

import attrs

import engine.modules.behaviour.steps.checks  # noqa: F401
from engine.core.checks import run_checks
from engine.core.node import Node
from engine.core.node2d import Node2D
from engine.core.orders import targets_of
from engine.core.packed import PackedScene
from engine.core.properties import Flaw, exposed, prop, required, state
from engine.core.signals import Signal
from engine.core.tween import EPSILON
from engine.modules.behaviour.steps.base import Countdown, Cursor, InOrder, Progress, Step
from engine.scenes.errors import Mistakes

MAX_STEPS_PER_TICK = 5000
MAX_DEPTH = 20
"""The longest chain of Sequences that start each other within one tick."""


class Sequence(Node2D):
    """Runs steps from top to bottom. After a pause, it continues where it was."""

    steps: tuple[Step, ...] = prop((), "What it does.")
    loop: bool = prop(False, "Whether it starts again after the last step.")
    autostart: bool = prop(True, "Whether it starts on its first tick.", start_only="call `start` or `stop`")

    finished = Signal[()](doc="The last step is over, and it does not loop.")

    other: Node | None = state()
    """What its steps call `other`: the node of the signal that started it, or that it last waited for."""
    _cursor: Cursor | None = state()
    _has_started: bool = state(False)
    _advanced_at: int = state(-1)
    """The last tick on which its cursor was advanced."""
    _advancing: Cursor | None = state()

    @property
    def is_running(self) -> bool:
        """Whether it has started, and neither finished nor been stopped."""
        return self._cursor is not None

    @exposed
    def start(self, other: Node | None = None) -> None:
        """Start or restart from the first step, at once. A signal's `other` is passed on to its steps."""
        self.stop()
        self.other = other
        self._cursor = Cursor(self.steps)
        self._advanced_at = -1
        if self.can_process and self._advancing is None and self.tree.get_or_make(_Budget).depth < MAX_DEPTH:
            self._advance(0.0)

    @exposed
    def stop(self) -> None:
        """Stop where it is, without `finished`."""
        cursor = self._cursor
        self._cursor = None
        self._has_started = True
        if cursor is not None:
            cursor.cancel(self)

    def after_set(self, name: str, before: Any) -> None:
        if name == "steps" and self.is_running:
            self.start()

    def process(self, delta: float) -> None:
        if self.autostart and not self._has_started:
            self.start()
        elif self._cursor is not None and self._advanced_at != (now := self.tree.ticks):
            seconds = delta if self._advanced_at >= 0 else 0.0
            wait = self._cursor.current
            if type(wait) is Countdown and wait.left - seconds > EPSILON:
                # A fast path, as most ticks are inside a wait. See the `bursting` benchmark.
                wait.left -= seconds
                self._advanced_at = now
            else:
                self._advance(seconds)

    def step_difficulty(self) -> float:
        """Internal: what `per_difficulty` multiplies in the settings of its steps."""
        return self.tree.director.difficulty

    def targets(self, path: str) -> tuple[Node, ...]:
        """The nodes that a path in one of its steps names now."""
        return targets_of(self, path, self.other)

    def may_step(self) -> bool:
        """Internal: whether another step may begin now. A cursor checks this before each step."""
        if self._cursor is not self._advancing or self.is_queued_for_deletion or not self.is_inside_tree:
            return False
        budget = self.tree.get_or_make(_Budget)
        budget.steps = budget.steps + 1 if budget.tick == self.tree.ticks else 1
        budget.tick = self.tree.ticks
        if budget.steps > MAX_STEPS_PER_TICK:
            advice = "the rest run on the next; add a `wait`"
            self.tree.director.warn(self, f"over {MAX_STEPS_PER_TICK:,} steps ran in one tick, so {advice}")
        return budget.steps <= MAX_STEPS_PER_TICK

    def _advance(self, seconds: float) -> None:
        budget = self.tree.get_or_make(_Budget)
        self._advanced_at = self.tree.ticks
        budget.depth += 1
        try:
            is_over = self._run_laps(seconds)
        finally:
            budget.depth -= 1
            self._advancing = None
        if is_over:
            self._cursor = None
            self.finished.emit()

    def _run_laps(self, seconds: float) -> bool:
        """Returns whether it has finished. After a lap that takes no time, it waits for the next tick."""
        is_new_lap = not seconds
        while (cursor := self._cursor) is not None:
            self._advancing = cursor
            left = cursor.advance(self, seconds)
            if left is None or self._cursor is not cursor:
                return False
            if not self.loop:
                return True
            self._cursor = Cursor(self.steps)
            if is_new_lap:
                self._advanced_at = -1
                return False
            seconds = left
            is_new_lap = True
        return False

    def every_step(self) -> Iterator[Step]:
        """Its steps and those inside them, each once."""
        seen: set[int] = set()
        pending = list(reversed(self.steps))
        while pending:
            step = pending.pop()
            if id(step) not in seen:
                seen.add(id(step))
                yield step
                pending += reversed(step.inner)

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        pattern = InOrder(self.steps)
        yield from (flaw._replace(where=("steps",)) for flaw in pattern.flaws())
        if self.steps and self.loop and not pattern.takes_time:
            advice = "add one, or `loop: false` to run them once"
            yield Flaw(
                f"these steps loop with no `wait`, so they would fire on every tick; {advice}", ("steps",)
            )
        mistakes = Mistakes()
        for step in self.every_step():
            with mistakes:
                yield from (Flaw(flaw.message, ("steps",), step) for flaw in run_checks(step, self))
        mistakes.raise_any()

    def checked_state(self) -> Hashable:
        if self._cursor is None or self.is_decoration:
            return ()
        wait = self._cursor.current
        return (self._cursor.index, wait.left if isinstance(wait, Countdown) else None)


@attrs.define
class _Budget:
    tick: int = -1
    steps: int = 0
    depth: int = 0


@attrs.frozen
class Include(Step):
    """The steps of a Sequence or an Attack in another file, once."""

    borrows_steps: ClassVar[bool] = True
    """Its scene is never instantiated, so the paths in it start at the Sequence that includes it."""

    scene: PackedScene[Sequence] = required("The scene.")

    @functools.cached_property
    def _pattern(self) -> InOrder:
        return InOrder(self.scene.properties.get("steps", ()))

    @property
    def inner(self) -> tuple[Step, ...]:
        return self._pattern.do

    def faster(self, by: float) -> Step:
        return self._pattern.faster(by)

    @property
    def work(self) -> int:
        return self._pattern.work

    @property
    def takes_time(self) -> bool:
        return self._pattern.takes_time

    def begin(self, host: Sequence, turned: float) -> Progress | None:
        return self._pattern.begin(host, turned)
