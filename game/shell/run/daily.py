"""The daily challenge: one run a day that is the same for everybody."""

import datetime

import attrs

from engine.tools import SCENE_SUFFIXES
from game.shell.manifest import Game
from game.shell.run.content import Content
from game.shell.run.run import options_of
from game.shell.saves.top_tens import DAILY

TITLE = "Daily challenge"
EARLIER_TITLE = "Earlier daily challenges"


@attrs.frozen
class Daily:
    content: Content
    game: Game
    day: datetime.date = attrs.Factory(lambda: now().date())
    own_campaign: str = attrs.field(init=False)
    """The key of `campaigns/GAME_daily`, if the game has that file and declares no other daily."""

    @own_campaign.default
    def _find_own_campaign(self) -> str:
        name = f"{self.game.name}_daily"
        is_found = not self.game.daily and self.content.folders.find("campaigns", name, *SCENE_SUFFIXES)
        return f"campaigns/{name}" if is_found else ""

    @property
    def level(self) -> str:
        return self.own_campaign or self.game.daily or f"levels/{self.game.name}"

    @property
    def seed(self) -> int:
        return seed_of(self.day)

    @property
    def options(self) -> dict[str, int]:
        """The default options, so that every player gets the same run."""
        known = options_of(self.content, self.level)
        fixed = (each for each in self.game.options if each.splits_scores and each.name in known)
        return {each.name: each.default for each in fixed}

    @property
    def date_text(self) -> str:
        return f"{self.day.day} {self.day:%B}"

    @property
    def mode(self) -> str:
        """The key of its top ten, which ranks each day's best run.

        A daily with its own campaign has its own key, apart from what the game's daily was before.
        """
        return DAILY + (self.own_campaign or self.game.name)

    @property
    def score_key(self) -> str:
        return f"{self.mode}/{self.day}"

    def title_of(self, mode: str) -> str:
        """The name in the records of one of the game's daily modes."""
        return TITLE if mode == self.mode else EARLIER_TITLE


def seed_of(day: datetime.date) -> int:
    """As in 20261225."""
    return day.year * 10000 + day.month * 100 + day.day


def now() -> datetime.datetime:
    """The local time."""
    return datetime.datetime.now()
