"""An install in another process. On a thread, it would compete with drawing for the GIL."""

import contextlib
import multiprocessing
import signal
import sys
import types
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from engine import ContentError
from game.shell.packs.installing import Installed, install
from game.shell.run.content import Content
from game.shell.run.workers import own_code_first
from game.shell.saves.packs import Packs

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


class Installation:
    """Starts at once. It leaves the files of an old version, which may be in play."""

    leaves_old_files = True

    def __init__(self, file: Path, saves: Path) -> None:
        self.file = file
        self.share = 0.0
        """How much is done, from 0 to 1."""
        # A fork would copy the window, and only Linux has it.
        spawning = multiprocessing.get_context("spawn")
        self._reader, writer = spawning.Pipe(duplex=False)
        self._worker = spawning.Process(target=_work, args=(writer, file, saves), daemon=True)
        with own_code_first(), _without_main():
            self._worker.start()
        writer.close()

    def collect(self, seconds: float = 0.0) -> Installed | None:
        """Wait up to `seconds`, and return the result or None if not done. Raises what `install` raises."""
        # On Windows, the pipe of a worker that dies as it starts is never closed.
        has_ended = not self._worker.is_alive()
        message: object = None
        try:
            while isinstance(message, float | None) and self._reader.poll(seconds):
                message = self._reader.recv()
                seconds = 0.0
                if isinstance(message, float):
                    self.share = message
        except (EOFError, OSError):
            has_ended = True
        if isinstance(message, float | None) and not has_ended:
            return None
        self._reader.close()
        if isinstance(message, Installed):
            return message
        if isinstance(message, ContentError | OSError):
            raise message
        raise OSError(0, "the process that was checking it ended early, perhaps for lack of memory")


@contextlib.contextmanager
def _without_main() -> Iterator[None]:
    """Hide `__main__`, or a spawned worker would first run the script that started the game."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = types.ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _work(writer: "Connection", file: Path, saves: Path) -> None:
    # Raise KeyboardInterrupt when the game quits, so that `install` removes what it has unpacked.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sent = 0.0

    def send_progress(share: float) -> None:
        nonlocal sent
        if share >= sent + 0.01:
            sent = share
            writer.send(share)

    with contextlib.suppress(BrokenPipeError, KeyboardInterrupt):
        try:
            packs = Packs(saves, lambda notice: None)
            writer.send(install(file, packs, Content(), send_progress, keeps_old_files=True))
        except ContentError as problem:
            writer.send(problem)
        except OSError as cause:
            writer.send(OSError(cause.errno, cause.strerror))
