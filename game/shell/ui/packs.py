"""Installed packs in menus."""

import functools

from engine import Button
from game.shell.navigator import Navigator
from game.shell.run.content import Content
from game.shell.saves.packs import Pack, PackLevel
from game.shell.saves.profile import Profile
from game.shell.saves.scores import score_key
from game.shell.ui.list_menu import ListMenu
from game.shell.ui.score_rows import best_text, resume_options, variant_of

PACKS_PAGE = "ui/packs"


def _offers(node: Button | ListMenu) -> list[tuple[Pack, PackLevel]]:
    """The packs' levels for the game on the screen. The first screen lists those of every game."""
    profile = node.tree.get(Profile)
    game = profile.settings.game
    is_home = game is node.tree.get(Content).catalog.home
    offers = ((pack, offer) for pack in profile.packs.all() for offer in pack.offers)
    return [(pack, offer) for pack, offer in offers if is_home or offer.game == game.name]


class PacksButton(Button):
    """Leads to the levels of the installed packs. With none, it hides."""

    def ready(self) -> None:
        self.pressed.connect(self._open)
        offers = _offers(self)
        self.visible = self.visible and bool(offers)
        self.text = self.text or "Packs"
        self.hint = self.hint or ", ".join(list(dict.fromkeys(pack.title for pack, _ in offers))[:3])

    def _open(self) -> None:
        self.tree.get(Navigator).open(PACKS_PAGE)


class PackList(ListMenu):
    """A menu with a button for each level and campaign of the installed packs, above its own buttons."""

    def fill(self) -> None:
        scores = self.tree.get(Profile).scores
        for pack, offer in _offers(self):
            game = self.tree.get(Content).catalog.get(offer.game)
            taken = (each for each in game.options if each.name in offer.options.split())
            key = score_key(offer.key, variant_of(self, game, taken), pack.name)
            play = functools.partial(self.tree.get(Navigator).play_pack, pack.name, offer.key)
            self.offer(offer.title, best_text(scores, key), pack.credit, play)
            if options := resume_options(scores, score_key(offer.key, pack=pack.name), offer.stages):
                go_on = functools.partial(play, options)
                self.offer(offer.title, f"from stage {options['stage']}", pack.credit, go_on)
