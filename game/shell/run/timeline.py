"""Seeking in a run: restore the nearest snapshot, and replay the inputs from there."""

import bisect
import math
import time
from collections.abc import Callable, Iterable
from operator import attrgetter

from engine.tools import SnapshotError
from game.shell.run.run import Run
from game.shell.run.snapshot import Snapshot, size_of
from game.shell.saves.replay import Replay

SPACING = 30
"""Ticks between snapshots, until the budget thins them."""
BUDGET = 150_000_000
NEAR = 600
"""Snapshots within this many ticks of the present are evicted last."""
MOST_AHEAD = 4 * SPACING
"""The most extra ticks that a seek plays to speed up later steps back."""
_tick_of = attrgetter("tick")


class Timeline:
    """Moves a run to any tick. Step the run through this alone, and make a new one after a restart.

    `inputs` is a replay that the run follows. Past its end `player` plays, as in `Run.bot_actions`, or else
    nothing is held. `budget` is the most bytes that snapshots may take.
    """

    def __init__(
        self,
        run: Run,
        inputs: Replay | None = None,
        player: Callable[[Run], Iterable[str]] | None = None,
        budget: int = BUDGET,
    ) -> None:
        self.run = run
        self.inputs = inputs or run.recorder.replay
        self.player = player
        self.budget = budget
        self.problem = ""
        """Why a snapshot could not be taken. A seek then plays from the last good one, or from the start."""
        self.differs_at: int | None = None
        """The first tick that did not come out as `inputs` has it."""
        self._snapshots: list[Snapshot] = []
        self._keep_snapshot()

    @property
    def tick(self) -> int:
        return self.run.recorder.replay.ticks

    @property
    def end(self) -> int:
        """The last tick whose inputs are known."""
        return self.inputs.ticks

    @property
    def size(self) -> int:
        """About how many bytes the snapshots take."""
        return size_of(self._snapshots)

    def step(self, actions: Iterable[str] | None = None) -> None:
        """Play the next recorded tick. With `actions`, play a new one and discard the later ticks."""
        run = self.run
        if run.is_over:
            run.step()
            return
        tick = self.tick + 1
        # Call the player on recorded ticks too, so that a bot's memory does not depend on seeking.
        proposed = self.player(run) if self.player else ()
        if actions is None and tick <= self.end:
            run.step_as_in(self.inputs)
            if self.differs_at is None and run.differs_from(self.inputs):
                self.differs_at = tick
        else:
            del self._snapshots[self._count_until(tick - 1) :]
            self.inputs = run.recorder.replay
            run.step(proposed if actions is None else actions)
        if tick % SPACING == 0:
            self._keep_snapshot()

    def seek(self, tick: int, seconds: float = math.inf) -> bool:
        """Go to a tick without sound, or to the run's end if that comes first. Returns whether it is there.

        It gives up after `seconds`, so that a window can draw; call it again to go on.
        """
        deadline = time.perf_counter() + seconds
        tick = max(0, tick)
        effects = self.run.tree.speaker.effects
        waiting = tuple(effects)
        self._jump_toward(tick)
        while not self._is_at(tick):
            self.step()
            if time.perf_counter() >= deadline:
                break
        effects.clear()
        effects.extend(waiting)
        return self._is_at(tick)

    def _is_at(self, tick: int) -> bool:
        return self.tick == tick or self.run.is_over

    def _jump_toward(self, tick: int) -> None:
        count = self._count_until(tick)
        nearest = self._snapshots[count - 1] if count else None
        if nearest is not None and not nearest.tick <= self.tick <= tick:
            if count >= 2 and not self.problem:
                self._narrow_gap(self._snapshots[count - 2], nearest.tick, steps_left=tick - nearest.tick)
            self.run.restore(nearest)
        elif tick < self.tick:
            self.run.restart(self.inputs.seed)

    def _narrow_gap(self, start: Snapshot, end: int, steps_left: int) -> None:
        """Refill part of a gap left by eviction, so that each later step back replays only `SPACING` ticks.

        In the `seek` benchmark, the slowest steps back were those that crossed a whole gap.
        """
        ticks = min(end - start.tick - SPACING * (1 + steps_left), MOST_AHEAD)
        if ticks > 0:
            self.run.restore(start)
            for _ in range(ticks):
                self.step()

    def _count_until(self, tick: int) -> int:
        return bisect.bisect_right(self._snapshots, tick, key=_tick_of)

    def _keep_snapshot(self) -> None:
        count = self._count_until(self.tick)
        if count and self._snapshots[count - 1].tick == self.tick:
            return
        try:
            self._snapshots.insert(count, self.run.snapshot())
        except SnapshotError as error:
            self.problem = self.problem or str(error)
        while self._snapshots and self.size > self.budget:
            del self._snapshots[self._next_to_evict()]

    def _next_to_evict(self) -> int:
        """The index of the snapshot that leaves the smallest gap. A restart can replace the first."""
        ticks = [0, *map(_tick_of, self._snapshots), math.inf]
        now = self.tick
        losses = [
            (abs(tick - now) < NEAR, after - before)
            for before, tick, after in zip(ticks, ticks[1:], ticks[2:], strict=False)
        ]
        return losses.index(min(losses))
