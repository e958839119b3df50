"""Installs the packs that are dropped on the window."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from engine import SCREEN, Canvas, Color, ContentError, Node2D, Rect, Signal, Vec2, state
from game.shell.navigator import Navigator
from game.shell.packs.background import Installation
from game.shell.packs.installing import Installed
from game.shell.run.content import Content
from game.shell.saves.profile import Profile
from game.shell.ui.packs import PACKS_PAGE
from game.shell.ui.screens import Demo, RunScreen

WAIT_SECONDS = 0.004
"""How long each tick outside play waits for the install."""
PANEL = Rect.around(Vec2(SCREEN.center.x, SCREEN.bottom - 21), Vec2(260, 36))
BAR = Rect(PANEL.left + 10, PANEL.bottom - 12, PANEL.right - 10, PANEL.bottom - 8)
TEXT = Color.parse("cream")
TRACK = Color.parse("gray")


class Install(Protocol):
    """An `Installation`, or what a browser has in its place."""

    file: Path
    share: float
    leaves_old_files: bool

    def collect(self, seconds: float) -> Installed | None: ...


class DroppedFiles(Node2D):
    """Installs them one at a time, and shows a progress bar."""

    refused = Signal[ContentError]("problem", doc="A file is not a valid pack.")

    start_install: Callable[[Path, Path], Install] = state(factory=lambda: Installation)
    """Takes the file, and the folder of saves."""
    installation: Install | None = state()
    _has_old_files: bool = state(False)

    def process(self, delta: float) -> None:
        display = self.tree.display
        if self.installation is not None:
            self._poll(self.installation)
        elif display.window.dropped and (folder := self.tree.get(Profile).folder) is not None:
            self._start(display.window.dropped.popleft(), folder)
        elif self._has_old_files and display.hints.folders is None:
            # No pack is being played, so the files of old versions can be deleted.
            self._has_old_files = False
            threading.Thread(target=self.tree.get(Profile).packs.tidy).start()
        self.visible = self.installation is not None

    def draw(self, canvas: Canvas) -> None:
        if self.installation is not None:
            text = canvas.shortened(f"Installing {self.installation.file.name}", BAR.size.x)
            canvas.nine_patch("ui/panel", PANEL)
            canvas.text(text, Vec2(PANEL.center.x, PANEL.top + 6), TEXT, "center")
            canvas.rect(BAR, TRACK)
            canvas.rect(BAR._replace(right=BAR.left + round(BAR.size.x * self.installation.share)), TEXT)

    def _announce(self, installed: Installed) -> None:
        """Say what was installed, and list its levels unless a run is on."""
        self.tree.get(Profile).notices.append(f"{installed.summary} Find it under Packs.")
        if not self._is_playing:
            navigator = self.tree.get(Navigator)
            navigator.go_to_game(self.tree.get(Content).catalog.home.name)
            navigator.open(PACKS_PAGE)

    @property
    def _is_playing(self) -> bool:
        return not isinstance(self.tree.find(RunScreen), Demo | None)

    def _start(self, file: Path, saves: Path) -> None:
        try:
            self.installation = self.start_install(file, saves)
        except OSError as cause:
            self._report_failure(file, cause)

    def _poll(self, installation: Install) -> None:
        try:
            installed = installation.collect(0.0 if self._is_playing else WAIT_SECONDS)
        except ContentError as problem:
            self.refused.emit(problem)
        except OSError as cause:
            self._report_failure(installation.file, cause)
        else:
            if installed is None:
                return
            self._announce(installed)
        self.installation = None
        self._has_old_files = installation.leaves_old_files

    def _report_failure(self, file: Path, cause: OSError) -> None:
        reason = cause.strerror or "another copy is busy"
        self.tree.get(Profile).notices.append(f"Cannot install {file.name}: {reason}.")
