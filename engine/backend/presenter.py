"""What every window does with a tree, on a desktop or in a browser."""

from typing import TYPE_CHECKING

from engine.assets.folders import Folders
from engine.backend.collector import Collector
from engine.backend.composer import Composer
from engine.backend.frame import Quads, Run, Underlay
from engine.backend.keyboard import Keyboard
from engine.core.actions import INTERRUPT
from engine.core.pacer import Pacer
from engine.core.tree import SceneTree

if TYPE_CHECKING:
    from engine.backend.voices import Voices

TICKS_PER_SLOW_FRAME = 2
TICKS_PER_IDLE_FRAME = 4


class Presenter:
    def __init__(self, tree: SceneTree, folders: Folders, renderer: Composer, keyboard: Keyboard) -> None:
        self.tree = tree
        self.folders = folders
        self._renderer = renderer
        self._keyboard = keyboard
        self._mixer: Voices | None = None
        self._pacer = Pacer()
        self._collector = Collector()
        self._shown: object = None
        self._asset_version = 0
        self._is_hidden = self._is_fullscreen = self._is_unfocused = self._has_lost_focus = False

    def _advance(self, now: float, delta: float) -> None:
        """Run the ticks that are due, and play their sounds."""
        display = self.tree.display
        hints = display.hints
        if self._has_lost_focus:
            self._has_lost_focus = False
            self.tree.input.tap(INTERRUPT)
        self.tree.step(self._pacer.ticks_due(now, display.speed))
        self._collector.follow(hints.activity)
        if self._mixer is not None:
            folders = hints.folders or self.folders
            if hints.asset_version != self._asset_version or folders is not self._mixer.folders:
                self._asset_version = hints.asset_version
                self._mixer.folders = folders
                self._mixer.reload()
            self._mixer.update(self.tree.speaker, min(delta, 0.1))

    def _changed_runs(self, size: tuple[int, int]) -> list[Run] | None:
        """None if the window shows them already."""
        runs = self._renderer.collect(self.tree)
        picture = (size, _fingerprint(runs)) if self.tree.display.hints.activity != "high" else None
        if picture is not None and picture == self._shown:
            return None
        self._shown = picture
        return runs

    def _note_cost(self, seconds: float) -> None:
        status = self.tree.display.window
        status.frame_seconds += (seconds - status.frame_seconds) * 0.1

    def _ticks_between_frames(self) -> int:
        hints = self.tree.display.hints
        is_low = hints.activity == "low"
        is_idle = self._is_hidden or hints.activity == "idle" or (self._is_unfocused and is_low)
        ticks = TICKS_PER_IDLE_FRAME if is_idle else TICKS_PER_SLOW_FRAME if is_low else 1
        return 1 if hints.chores else ticks

    def _release_all(self) -> None:
        self.tree.input.clear()
        self._keyboard.forget()

    # Events, under pyglet's names.

    def on_deactivate(self) -> None:
        self._release_all()
        self._is_unfocused = self._has_lost_focus = True

    def on_activate(self) -> None:
        # Focus that is back within a frame only flickered, as when a window opens under the pointer.
        self._is_unfocused = self._has_lost_focus = False

    def on_hide(self) -> None:
        self._is_hidden = True
        self.on_deactivate()

    def on_show(self) -> None:
        self._is_hidden = False
        self._shown = None

    def on_expose(self) -> None:
        self._shown = None


def _fingerprint(runs: list[Run]) -> list[object]:
    return [_contents(run) for run in runs]


def _contents(run: Run) -> object:
    if isinstance(run, Underlay):
        return run.size, _fingerprint(run.runs)
    return (run.page, run.parts) if isinstance(run, Quads) else (run.offset, run.positions.tobytes())
