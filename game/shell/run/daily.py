"""The daily challenge: one run a day that is the same for everybody."""

import datetime

import attrs

from game.shell.manifest import Game
from game.shell.saves.top_tens import DAILY

TITLE = "Daily challenge"
TOP_TEN_TITLE = "Best daily challenges"


@attrs.frozen
class Daily:
    game: Game
    day: datetime.date = attrs.Factory(lambda: now().date())

    @property
    def level(self) -> str:
        return self.game.daily or f"levels/{self.game.name}"

    @property
    def seed(self) -> int:
        """As in 20261225, so that `--seed` plays any day again."""
        return int(self.day.strftime("%Y%m%d"))

    @property
    def options(self) -> dict[str, int]:
        """The default options, so that every player gets the same run."""
        return {each.name: each.default for each in self.game.options if each.splits_scores}

    @property
    def date_text(self) -> str:
        return f"{self.day.day} {self.day:%B}"

    @property
    def mode(self) -> str:
        """The key of its top ten, which ranks each day's best run."""
        return DAILY + self.game.name

    @property
    def score_key(self) -> str:
        return f"{self.mode}/{self.day}"


def now() -> datetime.datetime:
    """The local time."""
    return datetime.datetime.now()
