"""From wall-clock time to whole ticks, in step with the screen where its rate allows."""

from engine.core.tree import TICK

MAX_TICKS_PER_FRAME = 6
"""After a longer stall, the lost time is dropped instead of being raced through."""
# A tick that is due within this time runs now, as timers can wake slightly early.
SLACK = TICK / 16
NEAR = 0.01
"""A refresh rate within this fraction of a multiple of 60 sets the pace."""
NUDGES = 60
NUDGE_GAIN = 0.1
MAX_NUDGE = TICK / 100


class Pacer:
    def __init__(self) -> None:
        self._last: float | None = None
        self._accumulator = TICK
        self._pace = 1.0
        self._refresh = 0.0
        """Seconds between the screen's refreshes, or 0 if ticks do not follow them."""
        self._usual_flip = 0.0
        self._nudges_left = NUDGES

    @property
    def is_locked(self) -> bool:
        return self._refresh > 0

    def lock_to(self, hertz: float) -> None:
        """Make a tick last a whole number of refreshes, if it nearly does. 0 is an unknown rate."""
        pace = hertz * TICK / max(1, round(hertz * TICK))
        is_near = abs(pace - 1) <= NEAR
        self._pace = pace if is_near else 1.0
        self._refresh = 1 / hertz if is_near else 0.0

    def ticks_due(self, now: float, speed: float = 1.0) -> int:
        if self._last is not None:
            elapsed = max(0.0, now - self._last) * speed * self._pace
            self._accumulator = min(self._accumulator + elapsed, MAX_TICKS_PER_FRAME * TICK)
        self._last = now
        ticks = int((self._accumulator + SLACK) / TICK)
        self._accumulator -= ticks * TICK
        return ticks

    def wait(self, now: float, ticks: int = 1, speed: float = 1.0) -> float:
        """Seconds until that many more ticks are due."""
        passed = 0.0 if self._last is None else now - self._last
        return max(0.0, (ticks * TICK - self._accumulator) / (speed * self._pace) - passed)

    def flipped(self, start: float, now: float) -> None:
        """Shift the ticks until frames are ready halfway between two refreshes, where jitter is harmless."""
        if not self.is_locked:
            return
        flip = now - start
        # Not every flip waits for the screen. One that nudges do not change must not be chased for ever.
        if abs(flip - self._usual_flip) > self._refresh / 6:
            self._nudges_left = NUDGES
        if self._nudges_left and flip > self._refresh / 8:
            self._nudges_left -= 1
            self._usual_flip = flip
            sooner = (self._refresh / 2 - flip) * NUDGE_GAIN
            # A frame that already follows the last one at once can start no sooner.
            self._accumulator += max(-MAX_NUDGE, min(sooner, MAX_NUDGE, self.wait(now)))
