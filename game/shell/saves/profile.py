"""All of a player's saved data, in one folder."""

from collections import deque
from pathlib import Path

import platformdirs

from game.shell.catalog import Catalog
from game.shell.saves.medals import Medals
from game.shell.saves.packs import Packs
from game.shell.saves.scores import Scores
from game.shell.saves.settings import Settings
from game.shell.saves.shelf import ReplayShelf
from game.shell.saves.top_tens import TopTens
from game.shell.saves.writer import new_writer

product = "invaders"
"""Names the folder for saves. The app of one game puts that game's name here as it starts."""


def user_folder() -> Path:
    return platformdirs.user_data_path(product, appauthor=False)


class Profile:
    """With no folder, nothing is saved. Without `keeps_scores`, saved scores are neither read nor written."""

    def __init__(
        self, folder: Path | None = None, keeps_scores: bool = True, catalog: Catalog | None = None
    ) -> None:
        self.folder = folder
        self.keeps_scores = keeps_scores
        self.notices: deque[str] = deque()
        self._told: set[str] = set()
        writer = new_writer()
        self.writer = writer
        self.scores = Scores(folder / "scores.json" if folder and keeps_scores else None, writer, self.notify)
        self.medals = Medals(folder / "medals.json" if folder and keeps_scores else None, writer, self.notify)
        self.settings = Settings(
            folder and folder / "settings.json", writer, self.notify, catalog or Catalog()
        )
        self.replays = ReplayShelf(folder, writer, self.notify)
        self.packs = Packs(folder, self.notify)
        ranked = folder / "top_tens.json" if folder and keeps_scores else None
        self.top_tens = TopTens(ranked, self.replays, writer, self.notify)

    def notify(self, message: str) -> None:
        """Tell the player once, however many files fail in the same way."""
        topic = message.partition(" (")[0]
        if topic not in self._told:
            self._told.add(topic)
            self.notices.append(message)

    def refresh(self) -> None:
        """Reload the records that another copy of the game has saved."""
        for part in (self.scores, self.top_tens, self.medals):
            part.file.refresh()

    def flush(self) -> None:
        """Wait until everything is on disk."""
        self.writer.flush()

    def finish(self) -> bool:
        """Try once more whatever could not be saved. Returns whether the scores are on disk."""
        self.flush()
        for part in (self.scores, self.medals, self.settings):
            if part.file.has_unsaved:
                part.file.save_soon()
        if self.top_tens.file.has_unsaved:
            self.top_tens.save()
        self.replays.retry()
        self.flush()
        return not self.scores.file.has_unsaved
