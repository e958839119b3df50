"""The App as a site has it: the collection, which arrives in two parts, or a pack as a game of its own."""

import datetime
import functools
from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from engine import Label, Node
from game.shell.app import App
from game.shell.manifest import Game
from game.shell.run.content import Content
from game.shell.saves.packs import Pack
from game.shell.saves.profile import Profile
from game.shell.starter import LABEL_POSITION

PACK_MENU = "ui/pack_menu"


class SiteApp(App):
    """The first menu shows before the other games have arrived. Whatever is chosen on it waits for them."""

    def __init__(self, content: Content, profile: Profile) -> None:
        super().__init__(content, profile)
        self.is_whole = True
        self._choice: Callable[[], object] | None = None
        self._loading = self.messages.add_child(
            Label(text="Loading...", position=LABEL_POSITION, visible=False)
        )

    def wait_for_games(self) -> None:
        """Nothing is preloaded meanwhile, as every level reads all the games' tunables."""
        self.is_whole = False
        self.tree.display.hints.chores = None

    def on_games_arrived(self) -> None:
        self.is_whole = True
        self.tree.display.hints.chores = deque()
        self._loading.visible = False
        if self._choice is not None:
            self._choice()

    def when_whole(self, choice: Callable[[], object]) -> None:
        """A later choice replaces one that is waiting."""
        if self.is_whole:
            choice()
        else:
            self._choice = choice
            self._loading.visible = True

    def go_to_game(self, game: str) -> None:
        self.when_whole(functools.partial(super().go_to_game, game))

    def open(self, page: str) -> Node | None:
        if self.is_whole:
            return super().open(page)
        self.when_whole(functools.partial(self.open, page))
        return None

    def play(self, level: str | Path, options: Mapping[str, Any] | None = None) -> None:
        self.when_whole(functools.partial(super().play, level, options))

    def play_daily(self, day: datetime.date | None = None) -> None:
        self.when_whole(functools.partial(super().play_daily, day))

    def demonstrate(self, level: str) -> None:
        if self.is_whole:
            super().demonstrate(level)


class PackApp(SiteApp):
    """Every way out of a run leads to the list of the pack's levels."""

    def __init__(self, content: Content, profile: Profile, pack: Pack) -> None:
        super().__init__(content, profile)
        self._pack = pack

    def go_to_game(self, game: str) -> None:
        self._show_menu(PACK_MENU, self.content.catalog.home)

    def _show_menu(self, screen: str, game: Game) -> None:
        super()._show_menu(PACK_MENU, game)
        assert self.screen is not None
        credit = f"by {self._pack.author}" if self._pack.author else ""
        for name, text in (("%Title", self._pack.title), ("%Author", credit)):
            self.screen.get_node(name, Label).text = text
