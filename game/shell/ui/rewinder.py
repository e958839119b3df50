"""The rewind key of practice."""

from typing import TYPE_CHECKING

from engine import TICKS_PER_SECOND, CanvasLayer, InputEvent, ProcessMode, Signal, state
from game.shell.key_names import is_pad
from game.shell.manifest import REWIND
from game.shell.run.shell import clock_text
from game.shell.run.timeline import Timeline
from game.shell.saves.profile import Profile

if TYPE_CHECKING:
    from game.shell.feats.tally import Mark, Tally

TICKS_A_JUMP = 3
JUMP = 6
"""Ticks that it goes back at a time. They divide the timeline's spacing, so few are played again."""
TICKS_BEFORE_HASTE = 90
HASTE = 3
TICKS_A_SOUND = 12
SECONDS_A_SEEK_STEP = 0.1


class Rewinder(CanvasLayer):
    """Takes a run and its tally back while the key is held. With no timeline, it does nothing."""

    # Over the pages and awake under them, so that the key works on the result too.
    process_mode: ProcessMode = ProcessMode.ALWAYS
    layer: int = 60

    pressed = Signal[()]()

    timeline: Timeline | None = state()
    _tally: "Tally | None" = state()
    _marks: "list[tuple[int, Mark]]" = state(factory=list)
    """Each change of the tally, and its tick."""
    _goal: int | None = state()
    """Where a seek that is under way ends."""
    _held_for: int = state(0)
    _uses_pad: bool = state(False)

    def begin(self, timeline: Timeline | None, tally: "Tally | None") -> None:
        self.timeline = timeline
        self._tally = tally
        self._marks = []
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
        """After each tick of play."""
        if self.timeline is not None and self._tally is not None:
            mark = self._tally.mark()
            if not self._marks or mark != self._marks[-1][1]:
                self._marks.append((self.timeline.tick, mark))

    def go_back(self) -> None:
        """On each tick while `is_rewinding`, in place of a tick of play."""
        timeline = self.timeline
        assert timeline is not None
        is_hasty = self._held_for >= TICKS_BEFORE_HASTE
        if timeline.tick and self._held_for % TICKS_A_SOUND == 0:
            self.tree.speaker.play("ui/rewind", pitch=1.5 if is_hasty else 1.0)
        if self._goal is None and timeline.tick and self._held_for % TICKS_A_JUMP == 0:
            jump = JUMP * HASTE if is_hasty else JUMP
            self._goal = (timeline.tick - 1) // jump * jump
        self._held_for += 1
        if self._goal is not None and timeline.seek(self._goal, SECONDS_A_SEEK_STEP):
            self._goal = None
            self._take_tally_back(timeline.tick)

    def _take_tally_back(self, tick: int) -> None:
        while len(self._marks) > 1 and self._marks[-1][0] > tick:
            self._marks.pop()
        if self._tally is not None:
            self._tally.go_back(self._marks[-1][1])
