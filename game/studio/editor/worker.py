"""A background process that the editor talks to without ever waiting for it."""

import contextlib
import multiprocessing
import signal
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

from game.shell.run.workers import own_code_first


class Worker:
    """Starts `work(pipe, *arguments)` at once."""

    def __init__(self, work: Callable[..., None], *arguments: object) -> None:
        self.has_ended = False
        """Whether `receive` has returned all that will ever come."""
        # Spawn, because a fork would copy the window and is not available on every system.
        spawning = multiprocessing.get_context("spawn")
        self._pipe, theirs = spawning.Pipe()
        self._process = spawning.Process(target=_run, args=(work, theirs, *arguments), daemon=True)
        with own_code_first():
            self._process.start()
        theirs.close()

    def send(self, message: object) -> None:
        """Call it only when the process is known to be reading, as a full pipe would block."""
        with contextlib.suppress(OSError):
            self._pipe.send(message)

    def receive(self) -> list[Any]:
        """The messages that have come since the last call."""
        messages = []
        # On Windows, the pipe of a process that dies as it starts is never closed.
        self.has_ended = not self._process.is_alive()
        try:
            while self._pipe.poll():
                messages.append(self._pipe.recv())
        except (EOFError, OSError):
            self.has_ended = True
        return messages

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _run(work: Callable[..., None], pipe: Connection, *arguments: object) -> None:
    # The editor handles Ctrl+C.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # If the editor is killed, the pipe breaks and this process exits.
    with contextlib.suppress(EOFError, ConnectionError):
        work(pipe, *arguments)
