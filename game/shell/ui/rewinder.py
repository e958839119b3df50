"""The rewind key of practice."""

from engine import TICKS_PER_SECOND, CanvasLayer, InputEvent, ProcessMode, Signal, state
from game.shell.feats.tally import Tally, TallyState
from game.shell.key_names import is_pad
from game.shell.manifest import REWIND
from game.shell.run.shell import clock_text
from game.shell.run.timeline import Timeline
from game.shell.saves.profile import Profile

TICKS_PER_JUMP = 3
JUMP = 6
"""Ticks that it goes back at a time. It divides the spacing of snapshots, so few ticks are replayed."""
TICKS_BEFORE_FAST = 90
FAST_FACTOR = 3
TICKS_PER_SOUND = 12
SEEK_STEP_SECONDS = 0.1


class Rewinder(CanvasLayer):
    """Rewinds a run and its tally while the key is held. With no timeline, it does nothing."""

    # It is above the pages and never paused, so that the key works on the result page too.
    process_mode: ProcessMode = ProcessMode.ALWAYS
    layer: int = 60

    pressed = Signal[()]()

    timeline: Timeline | None = state()
    _tally: Tally | None = state()
    _history: list[tuple[int, TallyState]] = state(factory=list)
    """Each change of the tally, and its tick."""
    _goal: int | None = state()
    """Where a seek that is under way ends."""
    _held_for: int = state(0)
    _uses_pad: bool = state(False)

    def begin(self, timeline: Timeline | None, tally: Tally | None) -> None:
        self.timeline = timeline
        self._tally = tally
        self._history = []
        self._goal = None
        self.note_tick()

    @property
    def is_rewinding(self) -> bool:
        return self.timeline is not None and (self._goal is not None or self.tree.input.is_held(REWIND.name))

    @property
    def hint(self) -> str:
        if self.timeline is None:
            return ""
        settings = self.tree.get(Profile).settings
        keys = [key for key in settings.keys(REWIND.name) if is_pad(key) == self._uses_pad]
        if not keys:
            return "Rewind: see Options"
        cost = " (ends scoring)" if self.timeline.run.level.is_scored else ""
        return f"Hold {settings.key_title(keys[0])} to rewind{cost}"

    @property
    def status(self) -> str:
        tick = self.timeline.tick if self.timeline else 0
        return f"◀◀ {clock_text(tick / TICKS_PER_SECOND)}"

    def input(self, event: InputEvent) -> bool:
        if event.pressed and event.key:
            self._uses_pad = is_pad(event.key)
        if self.timeline is not None and event.is_press(REWIND.name):
            self._held_for = 0
            self.pressed.emit()
        return False

    def note_tick(self) -> None:
        """Call after each tick of play."""
        if self.timeline is not None and self._tally is not None:
            counted = self._tally.state()
            if not self._history or counted != self._history[-1][1]:
                self._history.append((self.timeline.tick, counted))

    def go_back(self) -> None:
        """Call on each tick while `is_rewinding`, in place of a tick of play."""
        timeline = self.timeline
        assert timeline is not None
        is_fast = self._held_for >= TICKS_BEFORE_FAST
        if timeline.tick and self._held_for % TICKS_PER_SOUND == 0:
            self.tree.speaker.play("ui/rewind", pitch=1.5 if is_fast else 1.0)
        if self._goal is None and timeline.tick and self._held_for % TICKS_PER_JUMP == 0:
            jump = JUMP * FAST_FACTOR if is_fast else JUMP
            self._goal = (timeline.tick - 1) // jump * jump
        self._held_for += 1
        if self._goal is not None and timeline.seek(self._goal, SEEK_STEP_SECONDS):
            self._goal = None
            self._rewind_tally(timeline.tick)

    def _rewind_tally(self, tick: int) -> None:
        while len(self._history) > 1 and self._history[-1][0] > tick:
            self._history.pop()
        if self._tally is not None:
            self._tally.restore(self._history[-1][1])
