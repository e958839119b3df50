import itertools

from engine import Button, state
from game.shell.navigator import Navigator
from game.shell.run.content import Content
from game.shell.saves.scores import score_key
from game.shell.ui.lists import ListedLevel, levels_of
from game.shell.ui.session import Session


class NextLevelButton(Button):
    """Starts the level that follows the one just won in its game's list. With none, it hides."""

    _level: str = state("")

    def ready(self) -> None:
        following = self._following() if self.visible else None
        self.visible = following is not None
        if following is not None:
            self._level = f"levels/{following.name}"
            self.text = f"{self.text}: {following.title}"

    def _following(self) -> ListedLevel | None:
        session = self.tree.find(Session)
        if session is None or session.run.level.result != "won":
            return None
        levels = [each for each in levels_of(self.tree.get(Content), session.game.name) if each.packed]
        pairs = itertools.pairwise(levels)
        return next((after for level, after in pairs if level.name == score_key(session.source)), None)

    def press(self) -> None:
        super().press()
        if self._level and not self.disabled and self.is_inside_tree:
            self.tree.get(Navigator).play(self._level)
