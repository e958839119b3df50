"""Saves what it can after a crash."""

import contextlib
import platform
import tempfile
import time
import traceback
from importlib import metadata
from pathlib import Path

from engine.tools import write_atomically
from game.shell.app import App
from game.shell.ui.screens import RunScreen

FORMAT = 1


def version() -> str:
    try:
        return metadata.version("invaders")
    except metadata.PackageNotFoundError:
        return "not installed"


def report_crash(app: App, cause: BaseException) -> str:
    """Save the scores, the replay and a log, and return the message for the player."""
    recording = None
    # These may fail for the same reason, and the log must still be written.
    with contextlib.suppress(Exception):
        if isinstance(app.screen, RunScreen):
            recording = app.screen.run.recorder.dump()
        if app.session is not None:
            app.session.keep(recording)
    scores = "Your scores are kept." if app.profile.finish() else "This run's score was not saved."
    heading = (
        f"format: {FORMAT}\ninvaders {version()}, Python {platform.python_version()}, {platform.platform()}"
    )
    log = f"{heading}\n\n{''.join(traceback.format_exception(cause))}"
    lines = [f"Sorry, the game crashed ({type(cause).__name__}: {cause}). {scores}"]
    lines += getattr(cause, "__notes__", ())
    stem = time.strftime("crash-%Y%m%d-%H%M%S")
    for parent in (app.profile.folder, None):
        with contextlib.suppress(OSError):
            folder = parent / "crashes" if parent else Path(tempfile.mkdtemp(prefix="invaders-"))
            folder.mkdir(parents=True, exist_ok=True)
            files = {"log": log.encode(errors="replace"), **({"replay": recording} if recording else {})}
            for kind, data in files.items():
                write_atomically(folder / f"{stem}.{kind}", data)
            return "\n".join(lines + [f"The {kind} is in {folder / f'{stem}.{kind}'}" for kind in files])
    return "\n".join([*lines, "The log could not be written, so here it is:", log])
