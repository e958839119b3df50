"""Writes on another thread, so that a slow disk cannot make the game stutter."""

import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

SECONDS_BETWEEN_WRITES = 0.5
"""Of one file. A high score can rise on every tick, and each write keeps the game's thread from Python."""


class BackgroundWriter:
    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="saves")
        self._latest: dict[object, Future[object]] = {}
        self._written_at: dict[object, float] = {}
        self._is_awaited = threading.Event()

    def submit(self, file: object, write: Callable[[], object]) -> None:
        """A write of the same file that has not begun is dropped."""
        if earlier := self._latest.get(file):
            earlier.cancel()
        self._latest[file] = self._executor.submit(self._write_when_due, file, write)

    def _write_when_due(self, file: object, write: Callable[[], object]) -> object:
        if file in self._written_at:
            self._is_awaited.wait(self._written_at[file] + SECONDS_BETWEEN_WRITES - time.monotonic())
        self._written_at[file] = time.monotonic()
        return write()

    def flush(self) -> None:
        """Wait until everything is on disk."""
        self._is_awaited.set()
        wait(self._latest.values())
        self._is_awaited.clear()


class DeferredWriter:
    """For a browser, which has no threads. The page calls `flush` while it has the storage to itself."""

    def __init__(self) -> None:
        self.waiting: dict[object, Callable[[], object]] = {}

    def submit(self, file: object, write: Callable[[], object]) -> None:
        self.waiting.pop(file, None)
        self.waiting[file] = write

    def flush(self) -> None:
        while self.waiting:
            self.waiting.pop(next(iter(self.waiting)))()


Writer = BackgroundWriter | DeferredWriter


def new_writer() -> Writer:
    system: str = sys.platform
    return DeferredWriter() if system == "emscripten" else BackgroundWriter()
