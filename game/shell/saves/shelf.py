"""The replays that are kept: the last run, and the best of each level."""

import contextlib
import hashlib
import re
from collections.abc import Callable
from pathlib import Path

from engine import ContentError
from engine.assets.files import remove_leftovers, write_atomically
from game.shell.saves import replay
from game.shell.saves.saved_file import cannot_save, locked
from game.shell.saves.writer import Writer

LAST_REPLAY = "last"


class ReplayShelf:
    def __init__(self, folder: Path | None, writer: Writer, notify: Callable[[str], None]) -> None:
        self._folder = folder
        self._writer = writer
        self._notify = notify
        self._failed: dict[Path, Callable[[], None]] = {}

    def paths(self) -> list[Path]:
        """The last run first."""
        self._writer.flush()
        with contextlib.suppress(OSError):
            paths = (self._folder / "replays").glob("*.replay") if self._folder else ()
            return sorted(paths, key=lambda path: (path.stem != LAST_REPLAY, path.name))
        return []

    def keep(self, data: bytes, best_of: str | None = None, score: int = 0) -> None:
        """As the last run, or as the best for a high score's key."""
        folder = self._folder
        if folder is None:
            return
        path = folder / "replays" / f"{LAST_REPLAY if best_of is None else _file_name(best_of)}.replay"

        def write() -> None:
            with locked(folder):
                path.parent.mkdir(exist_ok=True)
                remove_leftovers(path.parent)
                if self._may_replace(path, None if best_of is None else score):
                    write_atomically(path, data)

        self._submit(path, write, lambda cause: cannot_save(folder, cause))

    def export(self, data: bytes, path: Path) -> None:
        """To a file that the player has named."""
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


def _file_name(key: str) -> str:
    plain = re.sub(r"[^a-z0-9_]+", "-", key.lower()).strip("-")[-60:]
    is_faithful = plain == key.replace("/", "-")
    return (
        f"best-{plain}"
        if is_faithful
        else f"best-{plain}-{hashlib.sha256(ascii(key).encode()).hexdigest()[:8]}"
    )
