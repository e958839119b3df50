"""High scores, wins and records."""

from collections.abc import Callable
from pathlib import Path

from game.shell.saves.saved_file import SavedFile
from game.shell.saves.writer import Writer


def score_key(level: str | Path, variant: str = "", pack: str = "") -> str:
    """A level's name in the saved scores."""
    name = f"file:{level.resolve()}" if isinstance(level, Path) else level.removeprefix("levels/")
    name = f"pack:{pack}/{name}" if pack else name
    return f"{name}/{variant}" if variant else name


def _is_count(key: str, value: object) -> bool:
    return type(value) is int and 0 <= value < 10**30


class Scores:
    def __init__(self, path: Path | None, writer: Writer, notify: Callable[[str], None]) -> None:
        self._writer = writer
        self.file = SavedFile(path, dict.fromkeys(("high_scores", "wins", "records"), _is_count), notify)

    def high_score(self, key: str) -> int:
        return int(self.file.sections["high_scores"].get(key, 0))

    def has_won(self, key: str) -> bool:
        return bool(self.file.sections["wins"].get(key))

    def record(self, key: str) -> int:
        return int(self.file.sections["records"].get(key, 0))

    def submit_score(self, key: str, score: int, has_won: bool = False) -> None:
        if score > self.high_score(key) or (has_won and not self.has_won(key)):
            self.file.put("high_scores", key, score, keep_higher=True)
            self.file.put("wins", key, int(has_won), keep_higher=True)
            self.save()

    def set_record(self, key: str, stage: int) -> None:
        """Only the furthest is kept."""
        self.file.put("records", key, stage, keep_higher=True)
        self.save()

    def save(self) -> None:
        if self.file.path is not None:
            self._writer.submit(self.file, self.file.save)
