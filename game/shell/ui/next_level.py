import itertools

from engine import Button, state
from game.shell.navigator import Navigator
from game.shell.run.content import Content
from game.shell.saves.profile import Profile
from game.shell.saves.scores import score_key
from game.shell.ui.lists import levels_of
from game.shell.ui.session import Session


class NextLevelButton(Button):
    """Starts the level that follows the one just won in its game's list. With none, it hides."""

    _level: str = state("")

    def ready(self) -> None:
        following = self._following() if self.visible else None
        self.visible = following is not None
        if following is not None:
            name, title = following
            self._level = f"levels/{name}"
            self.text = f"{self.text}: {title}"

    def _following(self) -> tuple[str, str] | None:
        """Its name and title."""
        session = self.tree.find(Session)
        if session is None or session.run.level.result != "won":
            return None
        if session.pack:
            pack = self.tree.get(Profile).packs.get(session.pack)
            levels = [(each.name, each.title) for each in (pack.offers if pack else ()) if not each.stages]
        else:
            listed = levels_of(self.tree.get(Content), session.game.name)
            levels = [(each.name, each.title) for each in listed if each.packed]
        pairs = itertools.pairwise(levels)
        return next((after for (name, _), after in pairs if name == score_key(session.source)), None)

    def press(self) -> None:
        super().press()
        if self._level and not self.disabled and self.is_inside_tree:
            self.tree.get(Navigator).play(self._level)
