"""The medals that have been won, and when."""

import datetime
from collections.abc import Callable
from pathlib import Path

from game.shell.saves.saved_file import SavedFile
from game.shell.saves.writer import Writer


def _is_date(key: str, value: object) -> bool:
    try:
        datetime.date.fromisoformat(str(value))
    except ValueError:
        return False
    return isinstance(value, str)


class Medals:
    def __init__(self, path: Path | None, writer: Writer, notify: Callable[[str], None]) -> None:
        self.file = SavedFile(path, {"medals": _is_date}, writer, notify)

    def date_of(self, game: str, medal: str) -> datetime.date | None:
        saved = self.file.sections["medals"].get(f"{game}/{medal}")
        return None if saved is None else datetime.date.fromisoformat(saved)

    def award(self, game: str, medal: str, date: datetime.date) -> None:
        """A medal that is won again keeps its first date."""
        if self.date_of(game, medal) is None:
            self.file.put("medals", f"{game}/{medal}", date.isoformat())
            self.file.save_soon()
