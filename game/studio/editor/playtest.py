"""The last playtest of a level: its inputs, and the moment that is shown. It needs no window."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from engine import ContentError, SceneTree, Vec2
from engine.modules.editing.yaml_file import YamlFile
from game.shell.run.content import Content
from game.shell.run.run import Run
from game.shell.run.skill import SKILLS
from game.shell.run.timeline import Timeline
from game.shell.saves.profile import Profile
from game.shell.saves.settings import Settings
from game.studio.editor.signal_log import SignalLog
from game.studio.hooks import victim

TRAIL_SPACING = 6


def sources_of(content: Content, level: Path) -> object:
    """A value that changes when a level's scenes or tunables do. None while it has mistakes."""
    with contextlib.suppress(ContentError):
        return content.library.texts(level), content.tunables
    return None


def place_of(run: Run) -> Vec2 | None:
    """The global position of the node whose death loses the level."""
    node = victim(run.stage) if run.stage is not None else None
    return node.global_position if node is not None else None


class Playtest:
    """After an edit, replays the same inputs to the same tick. A level with mistakes raises ContentError.

    Its runs have the player's settings, in a profile with no folder: no score is read or written.
    """

    def __init__(
        self,
        content: Content,
        file: YamlFile,
        seed: int,
        settings: Settings,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        self.options = options
        """Properties of the level that start it part of the way through."""
        self.content = content
        self.file = file
        self.seed = seed
        self.settings = settings
        self.signals: SignalLog
        self.timeline = Timeline(self._new_run(), player=self._before_tick)
        self.goal = 0
        """The requested tick. An edited level may end before it."""
        self.shown: SceneTree = self.run.tree
        """The tree to draw. After an edit it stays the old run's until the new run has caught up."""
        self.trail: dict[int, Vec2] = {}
        """The player's position, sampled by tick. Samples after the current tick may be out of date."""
        self.failure = ""
        """Why it has stopped, if it has failed."""
        self.is_outdated = False
        self._sources = sources_of(content, self.level)
        self._bot_skill: str | None = None
        """The skill of the bot that played the last tick, if a bot did."""

    @property
    def level(self) -> Path:
        """The level's path, which changes when a shipped scene is saved."""
        return self.file.path

    @property
    def run(self) -> Run:
        return self.timeline.run

    @property
    def end(self) -> int:
        return self.timeline.end

    @property
    def moment(self) -> int:
        """The goal, or the end of the run if that has come first."""
        return self.goal if self.is_behind else min(self.goal, self.timeline.tick)

    @property
    def is_behind(self) -> bool:
        """Whether `catch_up` has work to do."""
        if self.failure:
            return False
        tick = self.timeline.tick
        return self.is_outdated or tick > self.goal or (tick < self.goal and not self.run.is_over)

    def look_for_edits(self) -> bool:
        """Returns whether the level, a scene in it or a tunable has changed."""
        now = sources_of(self.content, self.level)
        if now == self._sources:
            return False
        self._sources = now
        self.is_outdated = True
        self.failure = "" if now else "The level has mistakes. Fix them to see this moment again."
        return True

    def go_to(self, tick: int) -> None:
        self.goal = min(max(0, tick), self.end)
        if self._sources:
            self.failure = ""

    def catch_up(self, seconds: float) -> None:
        """Seek toward the goal for about that many seconds."""
        self._bot_skill = None
        with self._guarded():
            if self.is_outdated:
                self.timeline = Timeline(self._new_run(), self.timeline.inputs, self._before_tick)
                self.trail = {}
                self.is_outdated = False
            if self.timeline.seek(self.goal, seconds):
                self.shown = self.run.tree
            self.signals.end_tick()

    def step(self, actions: Iterable[str] | None = None) -> None:
        """Play the next recorded tick. With `actions`, play those instead and drop the rest."""
        self._bot_skill = None
        with self._guarded():
            if actions is not None:
                self.timeline.differs_at = None
                self.signals.drop_after(self.timeline.tick)
            self.timeline.step(actions)
            self.signals.end_tick()
            self.goal = self.timeline.tick

    def step_bot(self, skill: str) -> None:
        """Let the bot play one new tick."""
        with self._guarded():
            if skill != self._bot_skill:
                self.run.forget_bot()
            takes_skill = self.content.catalog.bot_takes_skill(self.run.level.manifest)
            self.step(self.run.bot_actions(SKILLS[skill] if takes_skill else None))
            self._bot_skill = skill

    def _new_run(self) -> Run:
        run = Run(self.content, self.level, self.seed, self.options)
        run.level.is_scored = False
        self.settings.select(run.level.manifest, run.level.player_count)
        run.tree.get(Profile).settings = self.settings
        self.settings.apply_to(run.tree)
        self.signals = SignalLog(lambda: run.recorder.replay.ticks)
        for tree in run.trees:
            tree.on_signal = self.signals
        return run

    def _before_tick(self, run: Run) -> tuple[str, ...]:
        """Called before each tick, also within a seek."""
        self.signals.end_tick()
        tick = self.timeline.tick
        if tick % TRAIL_SPACING == 0 and (place := place_of(run)) is not None:
            self.trail[tick] = place
        return ()

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        """Catch any exception from a game's code, so that the editor's unsaved work is safe."""
        try:
            yield
        except Exception as problem:
            self.failure = f"The run has stopped: {describe(problem)}"
            # The tick was left half played, so seeking needs a new run.
            self.is_outdated = True


def describe(problem: Exception) -> str:
    """An exception as one line, with the notes that name the node."""
    if isinstance(problem, ContentError):
        return str(problem.mistakes[0]).splitlines()[0]
    return "; ".join([f"{type(problem).__name__}: {problem}", *getattr(problem, "__notes__", ())])
