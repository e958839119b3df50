"""The ten best runs of each mode, with their replays."""

import datetime
import hashlib
import re
from collections import Counter
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import attrs

from game.shell.saves.saved_file import MAX_COUNT, SavedFile, Sections
from game.shell.saves.scores import as_count
from game.shell.saves.shelf import ReplayShelf
from game.shell.saves.writer import Writer

PLACES = 10
MAX_TITLE = 200
DAILY = "daily:"
"""The prefix of a daily challenge's mode. Its top ten has at most one run from each day."""


@attrs.frozen
class TopTenEntry:
    mode: str
    """What it is ranked with: its high score's key, or a game's daily challenge."""
    game: str
    title: str
    """The mode, as menus name it."""
    score: int
    date: str
    """Local time, in ISO form."""
    seconds: int
    has_won: bool

    @property
    def day(self) -> str:
        return self.date.partition("T")[0]


_FIELDS = {field.name: (field.type,) for field in attrs.fields(TopTenEntry)} | {"score": (int, float)}
"""The types that each may have. Earlier versions saved a game's score even if it was a fraction."""


def _is_entry(name: str, value: Any) -> bool:
    # The name is used as a file name, so allow only hexadecimal digits.
    if not re.fullmatch(r"[0-9a-f]{16}", name) or not isinstance(value, dict):
        return False
    if any(type(value.get(name)) not in kinds for name, kinds in _FIELDS.items()):
        return False
    # A ValueError here also marks the file as damaged.
    datetime.datetime.fromisoformat(value["date"])
    return all(abs(value[name]) <= MAX_COUNT for name in ("score", "seconds"))


def _ranked(runs: dict[str, Any]) -> dict[str, TopTenEntry]:
    """The runs that are in a top ten, best first. The older run wins a tie."""
    entries = {name: TopTenEntry(**{field: run[field] for field in _FIELDS}) for name, run in runs.items()}
    ranked = {}
    places: Counter[str] = Counter()
    days = set()
    for name, entry in sorted(entries.items(), key=lambda each: (-each[1].score, each[1].date)):
        is_beaten_that_day = entry.mode.startswith(DAILY) and (entry.mode, entry.day) in days
        if entry.score > 0 and places[entry.mode] < PLACES and not is_beaten_that_day:
            ranked[name] = entry
            places[entry.mode] += 1
            days.add((entry.mode, entry.day))
    return ranked


class TopTens:
    """Each run has a key of its own, so two copies of the game never overwrite each other's."""

    def __init__(
        self, path: Path | None, shelf: ReplayShelf, writer: Writer, notify: Callable[[str], None]
    ) -> None:
        self._shelf = shelf
        self._writer = writer
        self._dropped: set[str] = set()
        self.file = SavedFile(path, {"runs": _is_entry}, writer, notify, self._drop_unranked)
        self.file.restore_set_aside()
        self.shown_mode = ""
        """The mode that the top ten page shows."""

    def of_mode(self, mode: str) -> dict[str, TopTenEntry]:
        """A mode's top ten, best first, keyed by the names of their replays."""
        runs = self.file.sections["runs"]
        return _ranked({name: run for name, run in runs.items() if run["mode"] == mode})

    def leaders(self, games: Collection[str]) -> list[TopTenEntry]:
        """The best run of each mode of some games."""
        worst_first = reversed(_ranked(self.file.sections["runs"]).values())
        best = {entry.mode: entry for entry in worst_first if entry.game in games}
        return sorted(best.values(), key=lambda entry: entry.title)

    def submit(self, entry: TopTenEntry, replay: bytes) -> int | None:
        """Add a run, and return its place from 1, or None if it is not in the top ten."""
        self.file.refresh()
        name = hashlib.blake2s(entry.date.encode() + replay, digest_size=8).hexdigest()
        run = {**attrs.asdict(entry), "title": entry.title[:MAX_TITLE], "score": as_count(entry.score)}
        rivals = {key: attrs.asdict(each) for key, each in self.of_mode(entry.mode).items()}
        names = list(_ranked({**rivals, name: run}))
        if name not in names:
            return None
        self._shelf.keep_ranked(name, replay)
        self.file.put("runs", name, run)
        self.save()
        return names.index(name) + 1

    def save(self) -> None:
        if self.file.path is not None:
            self._writer.submit(self.file, self._write)

    def _drop_unranked(self, sections: Sections) -> None:
        """Prune the file as it is written, when it also has the runs that other copies saved."""
        runs = sections["runs"]
        ranked = _ranked(runs)
        self._dropped.update(runs.keys() - ranked.keys())
        self._dropped -= ranked.keys()
        sections["runs"] = {name: run for name, run in runs.items() if name in ranked}

    def _write(self) -> None:
        # A list that could not be saved keeps its replays.
        if self.file.save():
            while self._dropped:
                self._shelf.drop_ranked(self._dropped.pop())
