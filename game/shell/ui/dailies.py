"""The daily challenge in menus: the button that starts it, and the one that copies its result."""

import contextlib

from engine import Button, ContentError, state
from game.shell.navigator import Navigator
from game.shell.run import daily
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.campaign.twists import twist_for
from game.shell.run.content import Content
from game.shell.run.shell import clock_text
from game.shell.saves.profile import Profile
from game.shell.ui.page import Page
from game.shell.ui.results import make_room_for
from game.shell.ui.score_rows import best_text
from game.shell.ui.session import Session

TWO_LINES_HEIGHT = 28


class DailyButton(Button):
    """Starts today's challenge of the game on the screen, and shows today's best score.

    With a `height` of 28 or more, its caption is the date and the twist. It hides on a page that is opened
    over a menu that has one.
    """

    _today: daily.Daily | None = state()
    _has_own_caption: bool = state(False)
    _is_twist_read: bool = state(False)

    def ready(self) -> None:
        self.pressed.connect(self.tree.get(Navigator).play_daily, receiver=self)
        page = next((each for each in self.lineage() if isinstance(each, Page)), self)
        if any(page not in each.lineage() for each in self.tree.find_all(DailyButton)):
            self.visible = False
        self.text = self.text or daily.TITLE
        self.hint = self.hint or "The same run for everybody, new every day."
        self._has_own_caption = bool(self.caption) or self.height < TWO_LINES_HEIGHT
        self.process(0.0)

    def process(self, delta: float) -> None:
        content = self.tree.get(Content)
        profile = self.tree.get(Profile)
        if self._today is None or self._today.day != daily.now().date():
            self._today = daily.Daily(content, profile.settings.game)
            self._is_twist_read = False
            key = self._today.score_key
            self.detail = best_text(profile.scores, key) if profile.scores.high_score(key) else ""
            self._show_caption(self._today.date_text)
        # A menu does not wait for the stages. The window loads them between frames.
        if not self._is_twist_read and content.library.is_loaded(self._today.level):
            self._is_twist_read = True
            with contextlib.suppress(ContentError):
                twists = content.library.load(self._today.level).properties.get("twists", {})
                if twist := twist_for(twists, self._today.seed):
                    self._show_caption(f"{self._today.date_text} · {twist.title}")

    def _show_caption(self, caption: str) -> None:
        if not self._has_own_caption:
            self.caption = caption


class CopyResultButton(Button):
    """After a daily challenge, puts a few lines about the run on the clipboard. Otherwise it hides."""

    def enter_tree(self) -> None:
        super().enter_tree()
        # Before a ContinueButton counts the rows.
        session = self.tree.find(Session)
        self.visible = self.visible and session is not None and session.daily is not None

    def ready(self) -> None:
        self.pressed.connect(self._copy)
        if self.visible:
            make_room_for(self)

    def _copy(self) -> None:
        session = self.tree.find(Session)
        if session is not None and session.daily is not None:
            self.tree.display.to_clipboard = result_text(session, session.daily)
            self.detail = "Copied ✓"


def result_text(session: Session, challenge: daily.Daily) -> str:
    level = session.run.level
    tally = session.judge.tally
    lines = [f"{challenge.game.title} daily challenge, {challenge.day}"]
    outcome = "Won" if level.has_won else "Lost"
    if isinstance(level, Campaign):
        cleared = level.record or 0
        marks = "★" * cleared + "☆" * (level.stage_count - cleared)
        outcome = f"{level.twist.title} {marks}" if level.twist else marks
    lines.append(outcome)
    figures = [f"{int(level.score):,} points"]
    if tally is not None:
        figures.append(clock_text(tally.values()["seconds"]))
        if session.keeps_progress and (rating := tally.rating()) is not None:
            figures.append(f"grade {tally.feats.grade_for(rating)}")
    if not level.is_scored or not session.tree.get(Profile).keeps_scores:
        figures.append("not scored")
    return "\n".join([*lines, " · ".join(figures)])
