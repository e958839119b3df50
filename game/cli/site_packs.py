"""Installs a pack in a browser. A page has no processes, so `page/checker.js` checks it in a worker."""

import contextlib
import pickle
import tempfile
import types
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from engine import ContentError
from game.shell.app import App
from game.shell.packs.archive import Progress
from game.shell.packs.installing import Installed, install, try_out
from game.shell.run.content import Content

STARTING = 0.3
"""The progress bar's share for starting the worker."""
STARTING_STEP = 0.005
"""That reports no progress, so the bar creeps on by this much of what is left in each tick."""
SKIPPED = types.SimpleNamespace(share=0, isDone=True, result=None)


@contextlib.contextmanager
def as_file(name: str, data: bytes) -> Iterator[Path]:
    """In the working folder, so that messages give its name alone."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path(name).write_bytes(data)
        yield Path(name)


def check_pack(name: str, data: Any, progress: Progress) -> bytes:
    """Runs in the worker. Returns the Pack or the ContentError, pickled."""
    with as_file(name, data.to_bytes()) as file:
        try:
            return pickle.dumps(try_out(file, Content(), progress))
        except ContentError as problem:
            return pickle.dumps(problem)


class PageInstallation:
    """Does for a page what `Installation` does for a window."""

    leaves_old_files = False

    def __init__(self, page: Any, app: App, file: Path, saves: Path) -> None:
        self.file = file
        self.share = 0.0
        self._app = app
        self._data = file.read_bytes()
        # Refuse what is no pack at once, without waiting for a worker.
        self._check = page.checkPack(file.name, self._data) if zipfile.is_zipfile(file) else SKIPPED
        file.unlink()

    def collect(self, seconds: float = 0.0) -> Installed | None:
        check = self._check
        self.share += max(0.0, STARTING - self.share) * STARTING_STEP
        if check.share:
            self.share = STARTING + (1 - STARTING) * check.share
        if not check.isDone:
            return None
        # If the worker failed, as for lack of memory, `install` checks the pack here.
        checked = pickle.loads(check.result.to_bytes()) if check.result else None
        if isinstance(checked, ContentError):
            raise checked
        app = self._app
        is_in_use = app.tree.display.hints.folders is not None
        with as_file(self.file.name, self._data) as file:
            return install(file, app.profile.packs, app.content, keeps_old_files=is_in_use, checked=checked)
