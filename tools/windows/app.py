"""`invaders app` on Windows, and what it builds."""

import struct
from pathlib import Path

from tools.app.launch import print_figures
from tools.app.proof import APPS, Process, build_and_prove, xdotool
from tools.windows.checks import ON_WINDOWS, RESULTS
from tools.windows.wine import WORK, Wine, windows_path

LAUNCHES = 15
WINDOWED = 2
"""The subsystem of a program that opens no console."""


def check_app(wine: Wine) -> bool:
    return build_and_prove(Windows(wine))


def time_app(wine: Wine) -> bool:
    """The collection's, as `check_app` left it."""
    system = Windows(wine)
    print_figures(system, system.results / APPS / "invaders", LAUNCHES, _has_window)
    return True


def _has_window() -> bool:
    """Under Wine, nothing that pyglet draws reaches Xvfb's screen, so the menu cannot be waited for."""
    return bool(xdotool("search", "--onlyvisible", "--name", "^Invaders$"))


class Windows:
    def __init__(self, wine: Wine) -> None:
        self.results = RESULTS / "app"
        self.results.mkdir(parents=True, exist_ok=True)
        self._wine = wine

    def invaders(self, *words: str | Path, also_installed: Path | None = None) -> bool:
        path = {"PYTHONPATH": windows_path(also_installed)} if also_installed else {}
        return self._changed(path).run(ON_WINDOWS, *_translated(words))

    def start(self, app: Path, *words: str | Path, **environment: str) -> Process:
        return self._changed({"WINEPATH": "", **environment}).start(_program(app), *_translated(words))

    def double_click(self, app: Path) -> Process:
        """Through the shell, which gives it no standard streams."""
        return self._changed({"WINEPATH": ""}).start("start", "/wait", windows_path(_program(app)))

    def end(self, process: Process) -> None:
        self._wine.manage("wineserver", "--kill", check=False)
        self._wine.manage("wineserver", "--persistent", check=False)
        self._wine.manage("wineboot")

    def saves(self, app: Path) -> Path:
        (local,) = (WORK / "prefix" / "drive_c" / "users").glob("*/AppData/Local")
        return local / app.name

    def faults(self, app: Path, process: Process) -> list[str]:
        program = _program(app).read_bytes()
        (header,) = struct.unpack_from("<I", program, 0x3C)
        (subsystem,) = struct.unpack_from("<H", program, header + 92)
        return [] if subsystem == WINDOWED else ["it opens a console"]

    def _changed(self, environment: dict[str, str]) -> Wine:
        wine = Wine(self._wine.base)
        wine.environment.update(environment)
        return wine


def _program(app: Path) -> Path:
    return app / f"{app.name}.exe"


def _translated(words: tuple[str | Path, ...]) -> list[str]:
    return [windows_path(word) if isinstance(word, Path) else word for word in words]
