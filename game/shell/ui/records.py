"""The top tens in menus."""

import functools

from engine import Button, Label, Node
from game.shell.catalog import NO_GAME
from game.shell.navigator import Navigator
from game.shell.run import daily
from game.shell.run.content import Content
from game.shell.run.shell import clock_text
from game.shell.saves.profile import Profile
from game.shell.saves.scores import score_key
from game.shell.saves.top_tens import DAILY, PLACES, TopTenEntry
from game.shell.ui.list_menu import ListMenu
from game.shell.ui.score_rows import variant_of

TOP_TEN_PAGE = "ui/top_ten"


def _title_of(node: Node, entry: TopTenEntry) -> str:
    today = daily.Daily(node.tree.get(Content), node.tree.get(Profile).settings.game)
    return today.title_of(entry.mode) if entry.mode.startswith(DAILY) else entry.title


class ModeList(ListMenu):
    """A menu that leads to the top ten of each mode that has been played, above its own buttons."""

    def fill(self) -> None:
        profile = self.tree.get(Profile)
        game = profile.settings.game
        main = score_key(game.name, variant_of(self, game, game.options))
        titles = {main: game.title} if profile.scores.high_score(main) else {}
        # A level of no game, as in a pack of YAML alone, is listed on the first screen.
        games = (game.name, NO_GAME.name) if game is self.tree.get(Content).catalog.home else (game.name,)
        leaders = {entry.mode: entry for entry in profile.top_tens.leaders(games)}
        titles.update({mode: _title_of(self, entry) for mode, entry in leaders.items()})
        for mode, title in titles.items():
            best = max(profile.scores.high_score(mode), leaders[mode].score if mode in leaders else 0)
            self.offer(title, str(best), "See its top ten.", functools.partial(self._show, mode))
        if not titles:
            self.add_child(Button(text="No top tens yet: play a game!", disabled=True))

    def _show(self, mode: str) -> None:
        self.tree.get(Profile).top_tens.shown_mode = mode
        self.tree.get(Navigator).open(TOP_TEN_PAGE)


class TopTenList(ListMenu):
    """A menu with the best runs of the mode that a ModeList chose. Each plays its replay."""

    def fill(self) -> None:
        profile = self.tree.get(Profile)
        mode = profile.top_tens.shown_mode
        entries = profile.top_tens.of_mode(mode)
        rows = [
            (
                f"{entry.day}   {clock_text(entry.seconds)}",
                f"★ {entry.score}" if entry.has_won else str(entry.score),
                profile.replays.ranked_path(name),
            )
            for name, entry in entries.items()
        ]
        high_score = profile.scores.high_score(mode)
        # A high score may be missing from the top ten: it is older, or a crash or slower speed cut its run.
        if high_score > max((entry.score for entry in entries.values()), default=0):
            rows.insert(0, ("High score", str(high_score), profile.replays.best_path(mode, high_score)))
        for place, (text, score, path) in enumerate(rows[:PLACES], 1):
            button = self.add_child(Button(text=f"{place:02}   {text}", detail=score))
            button.disabled = path is None
            button.hint = "It has no replay." if button.disabled else "Watch its replay."
            button.pressed.connect(functools.partial(self.tree.get(Navigator).watch, path))


class ModeLabel(Label):
    """Shows the name of the mode whose top ten is open."""

    def ready(self) -> None:
        profile = self.tree.get(Profile)
        entries = profile.top_tens.of_mode(profile.top_tens.shown_mode).values()
        self.text = next((_title_of(self, entry) for entry in entries), profile.settings.game.title)
