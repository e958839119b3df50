"""Writes on another thread, so that a slow disk cannot make the game stutter."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait


class BackgroundWriter:
    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="saves")
        self._latest: dict[object, Future[object]] = {}

    def submit(self, file: object, write: Callable[[], object]) -> None:
        """A write of the same file that has not begun is dropped."""
        if earlier := self._latest.get(file):
            earlier.cancel()
        self._latest[file] = self._executor.submit(write)

    def flush(self) -> None:
        """Wait until everything is on disk."""
        wait(self._latest.values())
