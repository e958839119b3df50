"""The proof, which is the same on each system."""

import contextlib
import json
import shutil
import subprocess
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Protocol

from hatchling.builders.wheel import WheelBuilder
from PIL import ImageGrab

from game.studio.app.build import size_of
from tools.app.screen import Screen

PATIENCE = 90
NEW_GAME = "moth"
# Players' folders have such names.
APPS = "My gamés"
# So that a crash can be called up in a finished app.
CRASH = '\nimport os\nif "CRASH" in os.environ:\n    Bird.process = lambda self, delta: 1 / 0\n'
# So that keys pressed blindly make a score.
EASY_POINTS = "  - {signal: Bird.flapped, to: .add_points, args: {points: 1}}\n"
OLD_DRIVER = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
NARROWEST_GAME = 1280
"""Any narrower window is a message box."""
NOT_FOR_PLAYERS = ("imgui_bundle", "OpenGL", "pytest", "hypothesis", "mypy", "PyInstaller", "setuptools")
Process = subprocess.Popen[str]


class Failure(Exception):
    pass


class System(Protocol):
    results: Path
    """A folder for builds and pictures."""

    def invaders(self, *words: str | Path, also_installed: Path | None = None) -> bool:
        """Run the installed command, in Python."""

    def start(self, app: Path, *words: str | Path, **environment: str) -> Process:
        """Start the app in a folder, with no Python on the path. Its output is in `stdout`."""

    def double_click(self, app: Path) -> Process: ...

    def end(self, process: Process) -> None:
        """With any message box that it has open."""

    def saves(self, app: Path) -> Path:
        """Where this system should keep them."""

    def faults(self, app: Path, process: Process) -> list[str]:
        """What only this system can tell of an app that is running."""


def build_and_prove(system: System) -> bool:
    """For the collection, and for a game from `invaders new`."""
    project = system.results / "projects" / NEW_GAME
    shutil.rmtree(project.parent, ignore_errors=True)
    if not system.invaders("new", project):
        return False
    with (project / NEW_GAME / "__init__.py").open("a") as source:
        source.write(CRASH)
    with (project / NEW_GAME / "data" / "levels" / f"{NEW_GAME}.yaml").open("a") as level:
        level.write(EASY_POINTS)
    (wheel,) = WheelBuilder(str(project)).build(directory=str(project), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(project / "site")
    parent = system.results / APPS
    results = [
        system.invaders("app", *game, "-o", parent, also_installed=project / "site")
        and prove(system, parent / (game[0] if game else "invaders"))
        for game in ((), (NEW_GAME,))
    ]
    return all(results)


def prove(system: System, app: Path) -> bool:
    shutil.rmtree(system.saves(app), ignore_errors=True)
    player = Player(system, app)
    steps = [
        player.plays_and_saves,
        player.installs_packs,
        player.runs_commands,
        player.explains_an_old_driver,
    ]
    if app.name == NEW_GAME:
        steps.append(player.explains_a_crash)
    print(f"{app}: {size_of(app) / 1e6:.0f} MB")
    has_passed = True
    for step in (player.holds_only_what_it_needs, *steps):
        try:
            step()
            print(f"  {step.__name__.replace('_', ' ')}", flush=True)
        except (Failure, subprocess.SubprocessError) as failure:
            print(f"  FAILED: {step.__name__.replace('_', ' ')}: {failure}", flush=True)
            has_passed = False
    return has_passed


def require(is_true: object, otherwise: object) -> None:
    if not is_true:
        raise Failure(otherwise)


def xdotool(*arguments: object) -> str:
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE).stdout


class Player:
    def __init__(self, system: System, app: Path) -> None:
        self.system = system
        self.app = app
        self.saves = system.saves(app)
        self.screen = Screen()

    def holds_only_what_it_needs(self) -> None:
        from PyInstaller.archive.readers import pkg_archive_contents

        (program,) = (path for path in self.app.iterdir() if path.is_file())
        names = {*pkg_archive_contents(str(program)), *(path.name for path in self.app.glob("_internal/*"))}
        require("pyglet.app" in names, "its modules cannot be listed")
        unwanted = (*NOT_FOR_PLAYERS, NEW_GAME if self.app.name == "invaders" else "game.haunt")
        require(names.isdisjoint(unwanted), f"it holds {names.intersection(unwanted)}")
        for name in ("python", "pyglet", "numpy", "pillow", "soundfile"):
            require(any(self.app.glob(f"licenses/{name}/*")), f"it has no licence of {name}")

    def plays_and_saves(self) -> None:
        """From the menu, with real keys, until a score is on disk. Python then verifies the replay."""
        with self._running(self.system.double_click(self.app)) as process:
            window = self._window(process)
            faults = self.system.faults(self.app, process)
            require(not faults, faults)
            self._photograph("menu")
            xdotool("key", "Return")
            self._until((self.saves / "scores.json").exists, process, self._play_a_little)
            self._photograph("play")
            self._close(window, process)
        replay = self.saves / "replays" / "last.replay"
        require(json.loads(replay.read_bytes())["inputs"], "no key reached the game")
        require("verified" in self._output("replay", replay, "--verify"), "its replay differs")

    def installs_packs(self) -> None:
        """One is dropped on the window, and one on the program."""
        packs = [self._pack(name) for name in ("first", "second")]
        with self._running(self.system.double_click(self.app)) as process:
            window = self._window(process)
            self.screen.drop(packs[0], window)
            self._until(lambda: any(self.saves.glob("packs/*first*")), process)
            time.sleep(1)
            self._photograph("pack")
            self._close(window, process)
        self._message_box("installed", self.system.start(self.app, packs[1]), "Installed Second", 0)

    def runs_commands(self) -> None:
        require("No mistakes" in self._output("check"), "`check` fails")
        runs = self._output("simulate", self.app.name, "--seconds", "2", "--runs", "2")
        require("2 runs" in runs, runs)

    def explains_an_old_driver(self) -> None:
        self._message_box("old-driver", self.system.start(self.app, **OLD_DRIVER), "needs OpenGL 3.3", 1)

    def explains_a_crash(self) -> None:
        with self._running(self.system.start(self.app, CRASH="1")) as process:
            self._window(process)
            xdotool("key", "Return")
            self._message_box("crash", process, "Sorry, the game crashed (ZeroDivisionError", 1)
        require(any(self.saves.glob("crashes/*.log")), "there is no log")

    def _play_a_little(self) -> None:
        # Tapped, since a bird flaps only as the key goes down.
        for key in ("Left", "Right"):
            xdotool(
                "keydown", key, "keydown", "space", "sleep", 0.2, "keyup", "space", "keyup", key, "sleep", 0.3
            )

    def _pack(self, name: str) -> Path:
        folder = self.system.results / name
        (folder / "levels").mkdir(parents=True, exist_ok=True)
        (folder / "levels" / f"{name}.yaml").write_text(f"scene: levels/{self.app.name}\n")
        self._output("pack", folder, "-o", folder.with_suffix(".pack"))
        return folder.with_suffix(".pack")

    def _output(self, *words: str | Path) -> str:
        with self._running(self.system.start(self.app, *words)) as process:
            output = process.communicate(timeout=PATIENCE)[0]
        require(process.returncode == 0, output)
        return output

    def _windows(self, is_game: bool) -> list[int]:
        found = xdotool("search", "--onlyvisible", "--name", f"^{self.app.name.replace('_', ' ')}$").split()
        widths = {
            each: xdotool("getwindowgeometry", "--shell", each).partition("WIDTH=")[2] for each in found
        }
        return [
            int(each)
            for each, width in widths.items()
            if width and (int(width.split()[0]) >= NARROWEST_GAME) == is_game
        ]

    def _window(self, process: Process, is_game: bool = True) -> int:
        self._until(lambda: self._windows(is_game), process)
        # A window comes before its first frame.
        time.sleep(4)
        window = self._windows(is_game)[-1]
        xdotool("windowmove", window, 0, 0, "windowfocus", "--sync", window)
        return window

    def _message_box(self, name: str, process: Process, text: str, status: int) -> None:
        with self._running(process):
            self._window(process, is_game=False)
            self._photograph(name)
            xdotool("key", "Return")
            output = process.communicate(timeout=PATIENCE)[0]
        require(text in output and process.returncode == status, f"status {process.returncode}: {output}")

    def _close(self, window: int, process: Process) -> None:
        self.screen.close(window)
        output = process.communicate(timeout=PATIENCE)[0]
        require(
            process.returncode == 0 and "Traceback" not in output, f"status {process.returncode}: {output}"
        )

    def _until(
        self,
        is_done: Callable[[], object],
        process: Process,
        act: Callable[[], None] = lambda: time.sleep(0.2),
    ) -> None:
        deadline = time.monotonic() + PATIENCE
        while not is_done():
            if process.poll() is not None:
                raise Failure(f"it ended early: {process.communicate()[0]}")
            require(time.monotonic() < deadline, f"nothing came of it in {PATIENCE} s")
            act()

    def _photograph(self, name: str) -> None:
        time.sleep(0.5)
        ImageGrab.grab((0, 0, 1280, 720)).save(self.system.results / f"{self.app.name}-{name}.png")

    @contextlib.contextmanager
    def _running(self, process: Process) -> Iterator[Process]:
        try:
            yield process
        finally:
            if process.poll() is None:
                self.system.end(process)
                process.wait()
