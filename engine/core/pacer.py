"""From wall-clock time to whole ticks."""

from engine.core.tree import TICK

MAX_TICKS_PER_FRAME = 6
"""After a longer stall, the lost time is dropped instead of being raced through."""
# A tick that is due within this time runs now, as timers can wake slightly early.
SLACK = TICK / 16


class Pacer:
    def __init__(self) -> None:
        self._last: float | None = None
        self._accumulator = TICK

    def ticks_due(self, now: float, speed: float = 1.0) -> int:
        if self._last is not None:
            elapsed = max(0.0, now - self._last) * speed
            self._accumulator = min(self._accumulator + elapsed, MAX_TICKS_PER_FRAME * TICK)
        self._last = now
        ticks = int((self._accumulator + SLACK) / TICK)
        self._accumulator -= ticks * TICK
        return ticks

    def wait(self, now: float, ticks: int = 1, speed: float = 1.0) -> float:
        """Seconds until that many more ticks are due."""
        passed = 0.0 if self._last is None else now - self._last
        return max(0.0, (ticks * TICK - self._accumulator) / speed - passed)
