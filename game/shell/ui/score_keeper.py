"""Saves what a run earns: its high score, its progress and its place in a top ten."""

import datetime
from pathlib import Path

import attrs

from game.shell.run import daily
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.campaign.parts import Stage
from game.shell.run.daily import Daily
from game.shell.run.players import players_variant
from game.shell.run.run import Run
from game.shell.saves.profile import Profile
from game.shell.saves.scores import score_key
from game.shell.saves.top_tens import TopTenEntry


class ScoreKeeper:
    """`source` is the level's name or file, which its scores are saved under."""

    def __init__(self, run: Run, profile: Profile, source: str | Path, challenge: Daily | None) -> None:
        self._run = run
        self._profile = profile
        self._source = source
        self._daily = challenge
        self._pack = run.recorder.content.pack
        self._saved: object = None

    @property
    def key(self) -> str:
        """The key of its high score."""
        if self._daily:
            return self._daily.score_key
        return self._key_of(self._source, self._run.level.variant)

    @property
    def high_score(self) -> int:
        return self._profile.scores.high_score(self.key)

    def _key_of(self, level: str | Path, variant: str = "") -> str:
        return score_key(level, players_variant(variant, self._run.level.player_count), self._pack)

    def begin(self) -> None:
        """Call at the start of each run."""
        self._run.level.score_to_beat = self.high_score
        self._run.level.is_scored = True
        self._saved = None

    def update_earned_ships(self) -> None:
        """Call before a restart, so that it offers the ships that the last run earned."""
        level = self._run.level
        if isinstance(level, Campaign) and level.packed and level.cleared is not None:
            earned = {"cleared": max(level.cleared, self._profile.scores.record(self._key_of(self._source)))}
            level.packed = attrs.evolve(level.packed, properties={**level.packed.properties, **earned})
            self._run.recorder.options.update(earned)

    def save_score(self, keeps_progress: bool) -> None:
        """It is called on each tick, so it does nothing while the figures stay the same."""
        level = self._run.level
        stage = self._run.stage
        figures = (level.score, level.has_won, level.record, stage, stage and stage.record)
        standing = (figures, level.is_scored, keeps_progress, getattr(level, "choices", ()))
        if standing == self._saved:
            return
        self._saved = standing
        if level.is_scored:
            self._profile.scores.submit_score(self.key, level.score, level.has_won)
        if keeps_progress and not (self._daily and self._daily.own_campaign):
            self._save_progress()

    def _save_progress(self) -> None:
        level = self._run.level
        scores = self._profile.scores
        key = self._key_of(self._source)
        scores.set_record(key, level.record or 0)
        if not isinstance(level, Campaign):
            return
        if level.choices and (level.record or level.stage - 1) == scores.record(key):
            scores.set_upgrades(key, level.choices)
        stage = self._run.stage
        # A stage keeps its own record too, as if it were played alone, unless it is from outside the data.
        if stage and stage.record and isinstance(level.part, Stage) and not isinstance(self._source, Path):
            scores.set_record(self._key_of(level.part.name), stage.record)

    def save_as_best(self, recording: bytes) -> None:
        if self._profile.keeps_scores and not self._daily:
            self._profile.replays.keep(recording, self.key, self._run.level.score)

    def rank(self, recording: bytes, seconds: float) -> int | None:
        """Enter the run in its top ten. Returns its place from 1, or None."""
        level = self._run.level
        moment = daily.now()
        if self._daily and moment.date() != self._daily.day:
            # The run began before midnight, or is of an earlier day, so date it on the challenge's day.
            moment = datetime.datetime.combine(self._daily.day, datetime.time.max)
        entry = TopTenEntry(
            mode=self._daily.mode if self._daily else self.key,
            game=level.manifest.name,
            title=daily.TITLE if self._daily else self._mode_title(),
            score=level.score,
            date=moment.isoformat(timespec="seconds"),
            seconds=int(seconds),
            has_won=level.has_won,
        )
        return self._profile.top_tens.submit(entry, recording)

    def _mode_title(self) -> str:
        level = self._run.level
        game = level.manifest
        is_main = score_key(self._source, pack=self._pack) == game.name
        title = game.title if is_main else self._run.recorder.replay.title
        title = f"{self._pack}: {title}" if self._pack else title
        chosen = level.variant.split("/")
        for option in game.options:
            for value, text in option.values.items():
                if option.splits_scores and f"{option.name}-{value}" in chosen:
                    title += f" ({text})"
        return title + " (2 players)" * (level.player_count > 1)
