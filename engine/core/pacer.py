"""From wall-clock time to whole ticks."""

from engine.core.tree import TICK

MOST_TICKS_A_FRAME = 6
"""After a longer stall, the lost time is dropped instead of being raced through."""
# Waking a hair early must not cost a frame.
SLACK = TICK / 16


class Pacer:
    def __init__(self) -> None:
        self._last: float | None = None
        self._owed = TICK

    def ticks_due(self, now: float, speed: float = 1.0) -> int:
        if self._last is not None:
            self._owed = min(self._owed + max(0.0, now - self._last) * speed, MOST_TICKS_A_FRAME * TICK)
        self._last = now
        ticks = int((self._owed + SLACK) / TICK)
        self._owed -= ticks * TICK
        return ticks

    def wait(self, now: float, ticks: int = 1, speed: float = 1.0) -> float:
        """Seconds until that many more ticks are due."""
        passed = 0.0 if self._last is None else now - self._last
        return max(0.0, (ticks * TICK - self._owed) / speed - passed)
