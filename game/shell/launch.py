"""Makes the session of a level or a daily challenge, from the command line and the saved options."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import attrs

from game.shell.run import daily
from game.shell.run.content import Content
from game.shell.run.daily import Daily
from game.shell.run.players import players_variant
from game.shell.run.run import Run, game_of, options_of
from game.shell.saves.profile import Profile
from game.shell.saves.scores import score_key
from game.shell.ui.session import Session


@attrs.frozen
class Launch:
    """What the command line asked for."""

    seed: int | None = None
    options: Mapping[str, int] = attrs.field(factory=dict)
    record_to: Path | None = None

    def level_session(
        self, content: Content, profile: Profile, level: str | Path, options: Mapping[str, Any]
    ) -> Session:
        game = game_of(content, level)
        saved = () if isinstance(level, Path) else (each for each in game.options if each.values)
        chosen = {each.name: profile.settings.option_in(game, each) for each in saved}
        # The command line's options hold for whichever game has them.
        known = options_of(content, level)
        given = {name: value for name, value in {**chosen, **self.options}.items() if name in known}
        source = (content.library.key_of(level) or level) if isinstance(level, Path) else level
        if "cleared" in known and content.library.load(level).properties.get("ships"):
            # Two players have the ships that either kind of run has earned.
            variants = ("", players_variant("", options.get("players", 1)))
            keys = (score_key(source, variant, content.pack) for variant in variants)
            given["cleared"] = max(map(profile.scores.record, keys))
        run = Run(content, level, self.seed, {**given, **options})
        # The daily's campaign has scores only by the day.
        practice = "Practice" if source == Daily(content, game).own_campaign else ""
        return Session(run=run, source=source, seed=self.seed, record_to=self.record_to, practice=practice)

    def daily_session(self, challenge: Daily) -> Session:
        return Session(
            run=Run(challenge.content, challenge.level, challenge.seed, challenge.options),
            source=challenge.level,
            seed=challenge.seed,
            record_to=self.record_to,
            daily=challenge,
            practice="A day to come" if challenge.day > daily.now().date() else "",
        )
