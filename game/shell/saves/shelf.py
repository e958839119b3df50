"""The replays that are kept: the last run, the best of each level, and those of the top tens."""

import contextlib
import hashlib
import os
import re
from collections.abc import Callable
from pathlib import Path

from engine import ContentError
from engine.tools import remove_leftovers, write_atomically
from game.shell.saves import replay
from game.shell.saves.replay_summary import summary_of
from game.shell.saves.saved_file import cannot_save, locked
from game.shell.saves.writer import Writer

LAST_REPLAY = "last"
RANKED = "top"


class ReplayShelf:
    def __init__(self, folder: Path | None, writer: Writer, notify: Callable[[str], None]) -> None:
        self._folder = folder
        self._writer = writer
        self._notify = notify
        self._failed: dict[Path, Callable[[], None]] = {}

    def paths(self) -> list[Path]:
        """The saved replays, with the last run first."""
        self._writer.flush()
        with contextlib.suppress(OSError):
            paths = (self._folder / "replays").glob("*.replay") if self._folder else ()
            return sorted(paths, key=lambda path: (path.stem != LAST_REPLAY, path.name))
        return []

    def keep(self, data: bytes, best_of: str | None = None, score: int = 0) -> None:
        """Save a replay as the last run, or as the best run for a high score's key."""
        if best_of is None:
            self._keep(LAST_REPLAY, data)
        else:
            self._keep(_file_name(best_of), data, score)

    def keep_ranked(self, name: str, data: bytes) -> None:
        self._keep(f"{RANKED}/{name}", data)

    def drop_ranked(self, name: str) -> None:
        """Called on the writer's thread, after the writes before it."""
        if self._folder is not None:
            path = _path(self._folder, f"{RANKED}/{name}")
            self._failed.pop(path, None)
            with contextlib.suppress(OSError):
                path.unlink()

    def ranked_path(self, name: str) -> Path | None:
        return self._existing(f"{RANKED}/{name}")

    def best_path(self, key: str, score: int) -> Path | None:
        """The replay of a high score, if the one that is kept is of that run."""
        path = self._existing(_file_name(key))
        with contextlib.suppress(ContentError):
            return path if path and summary_of(path).score == score else None
        return None

    def _existing(self, name: str) -> Path | None:
        self._writer.flush()
        path = self._folder and _path(self._folder, name)
        return path if path and os.path.isfile(path) else None

    def _keep(self, name: str, data: bytes, score: int | None = None) -> None:
        folder = self._folder
        if folder is None:
            return
        path = _path(folder, name)

        def write() -> None:
            with locked(folder):
                path.parent.mkdir(parents=True, exist_ok=True)
                remove_leftovers(path.parent)
                if self._may_replace(path, score):
                    write_atomically(path, data)

        self._submit(path, write, lambda cause: cannot_save(folder, cause))

    def export(self, data: bytes, path: Path) -> None:
        """Write a replay to a file that the player has named."""
        self._submit(
            path,
            lambda: write_atomically(path, data),
            lambda cause: f"Cannot write the replay to {path}: {cause.strerror}.",
        )

    def retry(self) -> None:
        for path, attempt in tuple(self._failed.items()):
            self._writer.submit(path, attempt)

    def _submit(self, path: Path, write: Callable[[], None], explain: Callable[[OSError], str]) -> None:
        def attempt() -> None:
            try:
                write()
            except OSError as cause:
                self._failed[path] = attempt
                self._notify(explain(cause))
            else:
                self._failed.pop(path, None)

        self._writer.submit(path, attempt)

    def _may_replace(self, path: Path, score: int | None) -> bool:
        with contextlib.suppress(ContentError, TypeError):
            old = replay.read_fields(path)
            if old.get("format", 0) > replay.FORMAT:
                self._notify(f"{path.name} is from a newer version. It is left as it is.")
                return False
            return score is None or score >= old.get("score", 0)
        return True


def _path(folder: Path, name: str) -> Path:
    return folder / "replays" / f"{name}.replay"


def _file_name(key: str) -> str:
    plain = re.sub(r"[^a-z0-9_]+", "-", key.lower()).strip("-")[-60:]
    is_lossless = plain == key.replace("/", "-")
    return (
        f"best-{plain}"
        if is_lossless
        else f"best-{plain}-{hashlib.sha256(ascii(key).encode()).hexdigest()[:8]}"
    )
