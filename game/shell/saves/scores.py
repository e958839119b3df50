"""High scores, wins and records."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.shell.saves.saved_file import MAX_COUNT, SavedFile, Sections
from game.shell.saves.writer import Writer

COUNTS = ("high_scores", "wins", "records")


def score_key(level: str | Path, variant: str = "", pack: str = "") -> str:
    """A level's name in the saved scores."""
    name = f"file:{level.resolve()}" if isinstance(level, Path) else level.removeprefix("levels/")
    name = f"pack:{pack}/{name}" if pack else name
    return f"{name}/{variant}" if variant else name


def as_count(number: float) -> int:
    """Clamp a score for saving, since a game's own code can make it negative, fractional or huge."""
    return int(max(0, min(number, MAX_COUNT)))


def _is_count(key: str, value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= MAX_COUNT


def _is_names(key: str, value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


def _drop_passed_upgrades(sections: Sections) -> None:
    """Each list is kept under its stage, so that a copy of the game that is behind cannot replace it."""
    wanted = {_upgrades_key(key, stage) for key, stage in sections["records"].items()}
    upgrades = {key: names for key, names in sections.pop("upgrades").items() if key in wanted}
    if upgrades:
        sections["upgrades"] = upgrades


def _upgrades_key(key: str, stage: int) -> str:
    return f"{key}@{stage}"


class Scores:
    def __init__(self, path: Path | None, writer: Writer, notify: Callable[[str], None]) -> None:
        self.file = SavedFile(
            path,
            {**dict.fromkeys(COUNTS, _is_count), "upgrades": _is_names},
            writer,
            notify,
            _drop_passed_upgrades,
        )
        self.file.restore_set_aside(keep_higher=COUNTS)

    def high_score(self, key: str) -> int:
        return int(self.file.sections["high_scores"].get(key, 0))

    def has_won(self, key: str) -> bool:
        return bool(self.file.sections["wins"].get(key))

    def record(self, key: str) -> int:
        return int(self.file.sections["records"].get(key, 0))

    def upgrades(self, key: str) -> tuple[str, ...]:
        """What was chosen on the way to a campaign's record."""
        return tuple(self.file.sections["upgrades"].get(_upgrades_key(key, self.record(key)), ()))

    def set_upgrades(self, key: str, chosen: tuple[str, ...]) -> None:
        if chosen != self.upgrades(key):
            self.file.put("upgrades", _upgrades_key(key, self.record(key)), list(chosen))
            self.file.save_soon()

    def submit_score(self, key: str, score: int, has_won: bool = False) -> None:
        score = as_count(score)
        if score > self.high_score(key) or (has_won and not self.has_won(key)):
            self.file.put("high_scores", key, score, keep_higher=True)
            self.file.put("wins", key, int(has_won), keep_higher=True)
            self.file.save_soon()

    def set_record(self, key: str, stage: int) -> None:
        """Only the furthest is kept."""
        if stage > self.record(key):
            self.file.put("records", key, as_count(stage), keep_higher=True)
            self.file.save_soon()
