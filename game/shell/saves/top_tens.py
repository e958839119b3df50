"""The ten best runs of each mode, with their replays."""

import datetime
import hashlib
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import attrs

from game.shell.saves.saved_file import SavedFile
from game.shell.saves.shelf import ReplayShelf
from game.shell.saves.writer import Writer

PLACES = 10


@attrs.frozen
class Entry:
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


def _is_entry(name: str, value: Any) -> bool:
    # The name becomes that of a file.
    if not re.fullmatch(r"[0-9a-f]{16}", name) or not isinstance(value, dict):
        return False
    if any(type(value.get(field.name)) is not field.type for field in attrs.fields(Entry)):
        return False
    # Its ValueError marks the file as damaged too.
    datetime.datetime.fromisoformat(value["date"])
    return all(0 <= value[name] < 10**30 for name in ("score", "seconds"))


class TopTens:
    """Each run has a key of its own, so two copies of the game never overwrite each other's."""

    def __init__(
        self, path: Path | None, shelf: ReplayShelf, writer: Writer, notify: Callable[[str], None]
    ) -> None:
        self._shelf = shelf
        self._writer = writer
        self.file = SavedFile(path, {"runs": _is_entry}, notify)
        self.shown_mode = ""
        """The one that the page of a top ten shows."""

    def _entries(self) -> dict[str, Entry]:
        """Best first; of equal scores, the older."""
        names = attrs.fields_dict(Entry)
        runs = self.file.sections["runs"].items()
        entries = [(key, Entry(**{name: run[name] for name in names})) for key, run in runs]
        return dict(sorted(entries, key=lambda each: (-each[1].score, each[1].date)))

    def of_mode(self, mode: str) -> dict[str, Entry]:
        """By the name of its replay, best first."""
        return dict([each for each in self._entries().items() if each[1].mode == mode][:PLACES])

    def leaders(self, game: str) -> list[Entry]:
        """The best run of each mode of a game."""
        worst_first = reversed(self._entries().values())
        best = {entry.mode: entry for entry in worst_first if entry.game == game}
        return sorted(best.values(), key=lambda entry: entry.title)

    def submit(self, entry: Entry, replay: bytes, once_a_day: bool = False) -> int | None:
        """Returns its place, from 1, if it has earned one."""
        rivals = {name: each for name, each in self._entries().items() if each.mode == entry.mode}
        same_day = [name for name, each in rivals.items() if once_a_day and each.day == entry.day]
        place = 1 + sum(each.score >= entry.score for each in rivals.values())
        if not entry.score or place > PLACES or any(rivals[name].score >= entry.score for name in same_day):
            return None
        name = hashlib.blake2s(entry.date.encode() + replay, digest_size=8).hexdigest()
        self._shelf.keep_ranked(name, replay)
        self.file.put("runs", name, attrs.asdict(entry))
        others = [each for each in rivals if each not in same_day]
        dropped = [each for each in (*same_day, *others[PLACES - 1 :]) if each != name]
        for each in dropped:
            self.file.put("runs", each, None)
        self.save()
        for each in dropped:
            self._shelf.drop_ranked(each, unless=lambda: self.file.has_unsaved)
        return place

    def save(self) -> None:
        if self.file.path is not None:
            self._writer.submit(self.file, self.file.save)
