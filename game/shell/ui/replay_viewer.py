"""Watching a replay: pause, step, speed, seek, and taking over."""

from collections.abc import Callable

from engine import (
    BLACK,
    SCREEN,
    TICKS_PER_SECOND,
    Canvas,
    CanvasLayer,
    Color,
    InputEvent,
    Node2D,
    Rect,
    SceneTree,
    Signal,
    Vec2,
    clamp,
    state,
)
from engine.tools import INTERRUPT
from game.shell.run.shell import clock_text
from game.shell.run.timeline import Timeline
from game.shell.saves.profile import Profile
from game.shell.saves.replay import Replay
from game.shell.ui.screens import RunScreen

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
SEEK_TICKS = 5 * TICKS_PER_SECOND
SEEK_STEP_SECONDS = 0.012
"""A long seek runs for this long on each tick, so that the window keeps drawing."""
FIRST_SEEK_STEP_SECONDS = 0.1
"""Longer, so that a short seek from a snapshot ends before the next frame is drawn."""
STRIP = Rect(140, 336, 500, 360)
TRACK = Rect(200, 340, 440, 346)
SECONDS_OF_STRIP = 3.0
"""After this long with no input, the control strip shrinks to a line."""
KEYS = "Space pause · {comma} {period} step · ← → seek · ↑ ↓ speed · {t} take over · Esc back"
PAD_KEYS = "A pause · LB RB step · ← → seek · ↑ ↓ speed · Y take over · B back"
SIGNS = {"Comma": ",", "Period": "."}
PLAYED = Color.parse("gold")
SOUGHT = Color.parse("rust")
TEXT = Color.parse("white")
DIM = Color.parse("silver")
EMPTY = Color.parse("indigo")


def clock(ticks: int) -> str:
    return clock_text(ticks / TICKS_PER_SECOND)


class _Strip(Node2D):
    describe: Callable[[], tuple[float, str, str, str]]
    reached: Callable[[], float]
    is_open: Callable[[], bool]

    def draw(self, canvas: Canvas) -> None:
        share, elapsed, status, keys = self.describe()
        if not self.is_open():
            canvas.rect(STRIP._replace(top=STRIP.bottom - 2, right=STRIP.left + STRIP.size.x * share), PLAYED)
            return
        canvas.rect(STRIP, BLACK.faded(0.85))
        canvas.rect(TRACK, EMPTY)
        canvas.rect(TRACK._replace(right=TRACK.left + TRACK.size.x * share), SOUGHT)
        canvas.rect(TRACK._replace(right=TRACK.left + TRACK.size.x * self.reached()), PLAYED)
        canvas.text(elapsed, Vec2(TRACK.left - 5, TRACK.top - 3), TEXT, "right")
        canvas.text(status, Vec2(TRACK.right + 5, TRACK.top - 3), TEXT)
        canvas.text(keys, Vec2(SCREEN.center.x, STRIP.bottom - 13), DIM, "center")


class ReplayViewer(RunScreen):
    replay: Replay

    taken_over = Signal[()]()
    left = Signal[()]()

    timeline: Timeline = state()
    speed: float = state(1)
    is_paused: bool = state(False)
    _goal: int = state(0)
    _has_jumped: bool = state(False)
    _is_taking_over: bool = state(False)
    _tick_fraction: float = state(0.0)
    _keys: str = state(KEYS)
    _idle_seconds: float = state(0.0)

    def ready(self) -> None:
        self.run.level.is_scored = False
        self.run.level.score_to_beat = self.replay.score
        self.timeline = Timeline(self.run, self.replay)
        self.add_child(CanvasLayer()).add_child(
            _Strip(
                describe=self._describe,
                reached=lambda: self.tick / max(1, self.replay.ticks),
                is_open=lambda: self.shows_strip,
            )
        )

    @property
    def tick(self) -> int:
        return self.timeline.tick

    @property
    def shows_strip(self) -> bool:
        is_playing = self.tick == self._goal and not self.is_still and self.timeline.differs_at is None
        return not is_playing or self._idle_seconds < SECONDS_OF_STRIP

    @property
    def is_still(self) -> bool:
        return self.tick == self._goal and (self.is_paused or self.tick == self.replay.ticks)

    def release(self) -> None:
        """Let the run outlive this screen."""
        self.world = SceneTree()

    def seek(self, tick: int) -> None:
        self._goal = int(clamp(tick, 0, self.replay.ticks))
        self._is_taking_over = False
        self._has_jumped = False

    def process(self, delta: float) -> None:
        self._idle_seconds += delta
        if self.tick != self._goal:
            self._seek_on()
        elif self._is_taking_over:
            self._take_over()
        elif self.run.is_over:
            self.timeline.step()
        elif not self.is_paused:
            due, self._tick_fraction = divmod(self._tick_fraction + self.speed, 1)
            for _ in range(min(int(due), self.replay.ticks - self.tick)):
                self.timeline.step()
            self._goal = self.tick

    def _seek_on(self) -> None:
        if self.timeline.seek(self._goal, SEEK_STEP_SECONDS if self._has_jumped else FIRST_SEEK_STEP_SECONDS):
            # A run that differs from its recording may end early.
            self._goal = self.tick
        self._has_jumped = True
        self.warn_if_slow(self.timeline)

    def input(self, event: InputEvent) -> bool:
        self._idle_seconds = 0.0
        if event.pressed and event.key:
            self._keys = PAD_KEYS if event.key.startswith("pad_") else KEYS
        if event.is_press("ui_cancel") or event.is_key("mouse_right"):
            self.tree.speaker.play("ui/back")
            self.left.emit()
        elif event.is_key("t", "pad_y"):
            self._take_over()
        elif self._control(event) and INTERRUPT not in event.actions:
            self.tree.speaker.play("ui/move")
        return True

    def _control(self, event: InputEvent) -> bool:
        click = event.position if event.is_key("mouse_left") else None
        if event.is_press(INTERRUPT):
            self.is_paused = True
            self._is_taking_over = False
        elif click is not None and TRACK.grown(4).contains(click):
            self.seek(round((click.x - TRACK.left) / TRACK.size.x * self.replay.ticks))
        elif click is not None or event.is_press("ui_accept"):
            self._play_or_pause()
        elif event.is_key("period", "pad_rightshoulder", "comma", "pad_leftshoulder"):
            self.is_paused = True
            self.seek(self._goal + (1 if event.is_key("period", "pad_rightshoulder") else -1))
        elif event.is_press("ui_left") or event.is_press("ui_right"):
            self.seek(self._goal + (SEEK_TICKS if event.is_press("ui_right") else -SEEK_TICKS))
        elif event.is_press("ui_up") or event.is_press("ui_down"):
            step = 1 if event.is_press("ui_up") else -1
            self.speed = SPEEDS[int(clamp(SPEEDS.index(self.speed) + step, 0, len(SPEEDS) - 1))]
        else:
            return False
        return True

    def _play_or_pause(self) -> None:
        if self.tick == self.replay.ticks:
            self.seek(0)
            self.is_paused = False
        else:
            self.is_paused = not self.is_paused

    def _take_over(self) -> None:
        """During a seek, it waits for the seek to end."""
        self._is_taking_over = self.tick != self._goal
        if self._is_taking_over:
            return
        self.tree.speaker.play("ui/deny" if self.run.is_over else "ui/accept")
        if not self.run.is_over:
            self.taken_over.emit()

    def _describe(self) -> tuple[float, str, str, str]:
        if self.tick < self._goal:
            status = f"seek {100 * self.tick // self._goal}%"
        elif self.tick == self.replay.ticks:
            status = "the end"
        else:
            status = "paused" if self.is_paused else f"×{self.speed:g}"
        if self._is_taking_over:
            keys = f"You take over at {clock(self._goal)}, once the seek gets there · Esc back"
        elif self.timeline.differs_at is not None:
            keys = f"This differs from the recording since {clock(self.timeline.differs_at)}"
        else:
            title = self.tree.get(Profile).settings.key_title
            signs = {key: SIGNS.get(title(key), title(key)) for key in ("comma", "period", "t")}
            keys = self._keys.format(**signs)
        return (
            self._goal / max(1, self.replay.ticks),
            f"{clock(self._goal)}/{clock(self.replay.ticks)}",
            status,
            keys,
        )
