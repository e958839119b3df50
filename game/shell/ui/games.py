"""The ways from one game's menu to another's."""

import functools
from typing import Literal

from engine import Button, Label, Node, prop
from game.shell.manifest import Game
from game.shell.navigator import Navigator
from game.shell.run.content import Content
from game.shell.saves.profile import Profile
from game.shell.ui.list_menu import ListMenu

GAMES_PAGE = "ui/games"


def _games_with_no_button(node: Node) -> list[Game]:
    taken = {button.game for button in node.tree.find_all(GameButton)}
    taken.add(node.tree.get(Profile).settings.game.name)
    return [game for game in node.tree.get(Content).catalog.games.values() if game.name not in taken]


class GameButton(Button):
    """Leads to a game's menu, and has its title and summary by default. It hides if there is no such game."""

    game: str = prop("", "The game. With none, it stands for all the others that have no button.")

    def ready(self) -> None:
        games = self._games()
        self.visible = self.visible and bool(games)
        if len(games) == 1:
            self.text = self.text or games[0].title
            self.hint = self.hint or games[0].summary
        else:
            self.text = self.text or "More games"
            self.hint = self.hint or ", ".join(game.title for game in games[:4])

    def _games(self) -> list[Game]:
        installed = self.tree.get(Content).catalog.games
        return (
            [game for game in installed.values() if game.name == self.game]
            if self.game
            else _games_with_no_button(self)
        )

    def press(self) -> None:
        super().press()
        if self.disabled or not self.is_inside_tree:
            return
        games = self._games()
        if len(games) == 1:
            self.tree.get(Navigator).go_to_game(games[0].name)
            # A game whose nodes fail to load is left out from here on.
            self.visible = self.is_freed or bool(self._games())
        elif games:
            self.tree.get(Navigator).open(GAMES_PAGE)


class GameList(ListMenu):
    """A menu with a button for each other game that has no GameButton, above its own buttons."""

    def fill(self) -> None:
        for game in _games_with_no_button(self):
            self.offer(
                game.title,
                "",
                game.summary,
                functools.partial(self.tree.get(Navigator).go_to_game, game.name),
            )


class GameLabel(Label):
    """Shows what the game on the screen declares about itself."""

    shows: Literal["title", "summary"] = prop("title", "Which text.")

    def ready(self) -> None:
        self.text = getattr(self.tree.get(Profile).settings.game, self.shows)
