"""The soak's random player, and its count of live objects."""

import gc
import random
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from engine import SCREEN, Node, Vec2
from engine.backend.batch import Batch
from engine.core.actions import INTERRUPT
from engine.core.signals import Connection
from engine.core.tree import TICKS_PER_SECOND
from engine.core.tween import Tween
from game import Content, Run
from game.shell.app import App
from game.shell.launch import Launch
from game.shell.run.playback import first_difference, replay_run
from game.shell.saves.profile import Profile
from game.shell.saves.replay import Replay
from game.shell.ui.page import SECONDS_BEFORE_DEMO
from game.shell.ui.screens import RunScreen
from tools.games import ACTIONS
from tools.invariants import Referee, expect

PLAY_KEYS = [key for name, action in ACTIONS.items() if name != "pause" for key in action.keys]
MENU_KEYS = [
    *("enter", "up", "left", "right", "escape", "t", "comma", "period", "f11", "j"),
    *("wheel_down", "mouse_right", "pad_a", "pad_b", "pad_down", "pad_start", "pad_y"),
]
TICKS_A_FRAME = 20
TICKS_A_RESTART = 45


class Monkey:
    """Gives the whole program random input. The bot plays part of the time, to reach the late phases."""

    def __init__(self, content: Content, game: str, seed: int, folder: Path) -> None:
        self.content = content
        self.game = game
        self.folder = folder
        self.rng = random.Random(f"{game} {seed}")
        self.tally: Counter[str] = Counter()
        self._referee = Referee()
        self._batch = Batch(content.folders)
        self._seen: tuple[Run | None, int] = (None, 0)
        self._down: list[str] = []
        self._launch()

    def _launch(self) -> None:
        self.app = App(self.content, Profile(self.folder))
        self.app.go_to(f"{self.game}/menu")
        self.tally["launches"] += 1

    def play(self, seconds: float) -> None:
        # The menus lead elsewhere too, and a short soak must see the classic game.
        self.app.launch = Launch(self.rng.randrange(1_000_000))
        self.app.play(f"levels/{self.game}")
        while self.tally["ticks"] < seconds * TICKS_PER_SECOND:
            self._act()
        self.quit()

    def quit(self) -> None:
        """Shut down, then check that the saves read back and that the last replay verifies."""
        profile = self.app.profile
        self.app.shut_down()
        again = Profile(self.folder)
        expect(
            not again.notices and again.settings.bindings() == profile.settings.bindings(),
            "the saves read back",
        )
        expect(again.scores.file.sections == profile.scores.file.sections, "every score is saved")
        for path in again.replays.paths()[:1]:
            replay = Replay.load(path)
            tick = first_difference(replay_run(self.content, replay, path.name), replay)
            expect(tick is None, f"the last run verifies, but tick {tick} differs")
            self.tally["replays verified"] += 1

    def _act(self) -> None:
        app = self.app
        rng = self.rng
        # Every seed comes from here, so that a failure can be run again.
        app.launch = Launch(rng.randrange(1_000_000))
        if app.session is not None:
            app.session.seed = app.launch.seed
        if app.tree.display.should_close:
            self.quit()
            self._launch()
        elif self._has_strayed():
            app.go_to(f"{self.game}/menu")
        elif app.session is not None and not app.pages:
            self._play_a_stretch(app.session.run)
        else:
            self._use_menus()

    def _has_strayed(self) -> bool:
        screen = self.app.screen
        game = (
            screen.game.name if isinstance(screen, RunScreen) else self.app.sources.get(screen or Node(), "")
        )
        return not game.startswith(self.game)

    def _play_a_stretch(self, run: Run) -> None:
        rng = self.rng
        roll = self.rng.random()
        if roll < 0.15:
            self.tally["pauses"] += 1
            self._hold([])
            self.app.tree.input.tap(rng.choice(["pause", INTERRUPT]))
            self._step(rng.randrange(1, 30))
            if rng.random() < 0.85:
                self._tap("enter")
        elif roll < 0.5:
            for _ in range(rng.randrange(300)):
                if self.app.session and not self.app.pages:
                    # By action, as the monkey may have bound them all to one key.
                    self.app.tree.input.hold(run.bot_actions())
                    self._step(1)
            self.app.tree.input.hold(())
        else:
            for _ in range(rng.randrange(8)):
                self._hold(rng.sample(PLAY_KEYS, rng.randrange(5)))
                self._step(rng.randrange(20))
            self._hold([])
        self._step(1)

    def _use_menus(self) -> None:
        rng = self.rng
        roll = self.rng.random()
        if roll < 0.003:
            self._step((SECONDS_BEFORE_DEMO + 10) * TICKS_PER_SECOND)
        elif roll < 0.1:
            self._tap("mouse_left", Vec2(rng.uniform(0, SCREEN.right), rng.uniform(0, SCREEN.bottom)))
        elif roll < 0.5:
            self._tap(rng.choice(MENU_KEYS))
        else:
            for key in [*["down"] * rng.randrange(13), "enter"]:
                self._tap(key)
        self._step(rng.randrange(8))

    def _tap(self, key: str, position: Vec2 | None = None) -> None:
        for pressed in (True, False):
            self.app.tree.input.key(key, pressed, position)
        self.tally["menu presses"] += 1

    def _hold(self, keys: list[str]) -> None:
        for key in dict.fromkeys([*self._down, *keys]):
            if (key in keys) != (key in self._down):
                self.app.tree.input.key(key, key in keys)
        self._down = keys

    def _step(self, ticks: int) -> None:
        app = self.app
        for _ in range(ticks):
            app.tree.step()
            app.tree.speaker.effects.clear()  # As a window's mixer does.
            self.tally["ticks"] += 1
            expect(app.messages.problem is None, f"the shipped files load: {app.messages.problem}")
            if isinstance(app.screen, RunScreen):
                self._check(app.screen)
            if self.tally["ticks"] % TICKS_A_FRAME == 0:
                self._batch.collect(app.tree)

    def _check(self, screen: RunScreen) -> None:
        run = screen.run
        last_run, last_tick = self._seen
        passed = run.tree.ticks - last_tick if run is last_run else -1
        expect(not (self.app.tree.paused and passed > 0), "nothing moves during a pause")
        if passed:
            self._referee.check(run.level, is_next_tick=passed == 1)
            self.tally["ticks checked"] += 1
            if screen is self.app.session:
                self.tally["runs"] += passed < 0
                self.tally[run.level.result] += self._referee.was(run.level, "result") != run.level.result
        self._seen = (run, run.tree.ticks)

    def restart_often(self, count: int) -> tuple["Census", "Census"]:
        """Count the live objects after the first tenth of the restarts, and after the last."""
        self.app.launch = Launch(seed=1)
        self._start_restarts()
        counts = []
        for restarts in (count // 10 + 1, count):
            for _ in range(restarts):
                self._warm_up()
                self._hold(self.rng.sample(PLAY_KEYS, 5))
                self._step(self.rng.randrange(1, 2 * TICKS_A_RESTART))
                self._hold([])
                self._tap("escape")
                while not self.app.pages:
                    self._step(1)
                self.app.restart()
            self._step(1)
            self.app.profile.flush()
            # The referee holds the last run's nodes, and the batch up to a thousand texts.
            self._referee = Referee()
            self._batch = Batch(self.content.folders)
            # What was drawn last is held until the next frame.
            self._batch.collect(self.app.tree)
            counts.append(Census.take())
        return counts[0], counts[1]

    def _start_restarts(self) -> None:
        self.app.play(f"levels/{self.game}")

    def _warm_up(self) -> None:
        """Called before each restart's random play."""


class Census(NamedTuple):
    """Counts of the live objects in the process, in a tree or not."""

    nodes: int
    connections: int
    tweens: int
    memory_blocks: int

    @classmethod
    def take(cls) -> "Census":
        gc.collect()
        blocks = sys.getallocatedblocks()
        kinds = Counter(map(type, gc.get_objects()))
        nodes, connections, tweens = (
            sum(count for kind, count in kinds.items() if issubclass(kind, wanted))
            for wanted in (Node, Connection, Tween)
        )
        return cls(nodes, connections, tweens, blocks)
