import functools
import itertools

from engine import Button, Menu
from game.shell.navigator import Navigator
from game.shell.run.content import Content
from game.shell.saves.profile import Profile
from game.shell.saves.scores import score_key
from game.shell.ui.lists import level_keys_for, levels_of
from game.shell.ui.preloader import after_loading
from game.shell.ui.session import Session


class NextLevelButton(Button):
    """Starts the level that follows the one just won in its game's list. With none, it hides."""

    def ready(self) -> None:
        session = self.tree.find(Session) if self.visible else None
        self.visible = False
        if session is not None and session.run.level.result == "won":
            needed = [] if session.pack else level_keys_for(self.tree.get(Content), session.game.name)
            after_loading(self, needed, lambda: self._show(session))

    def _show(self, session: Session) -> None:
        if following := self._following(session):
            name, title = following
            play = functools.partial(self.tree.get(Navigator).play, f"levels/{name}")
            self.pressed.connect(play, receiver=self)
            self.text = f"{self.text}: {title}"
            self.visible = True
            # If it appears late, it takes the focus that it would have had, unless the player has moved it.
            if isinstance(self.parent, Menu) and self.parent.focus_index == 0:
                self.parent.focus(0)

    def _following(self, session: Session) -> tuple[str, str] | None:
        """The name and title of the next level."""
        if session.pack:
            pack = self.tree.get(Profile).packs.get(session.pack)
            levels = [(each.name, each.title) for each in (pack.offers if pack else ()) if not each.stages]
        else:
            listed = levels_of(self.tree.get(Content), session.game.name)
            levels = [(each.name, each.title) for each in listed if each.packed]
        pairs = itertools.pairwise(levels)
        return next((after for (name, _), after in pairs if name == score_key(session.source)), None)
