"""Installed packs in menus."""

import functools

from engine import Button
from game.shell.navigator import Navigator
from game.shell.run.content import Content
from game.shell.saves.packs import Pack, PackLevel
from game.shell.saves.profile import Profile
from game.shell.saves.scores import score_key
from game.shell.ui.list_menu import ListMenu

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
        offers = _offers(self)
        self.visible = self.visible and bool(offers)
        self.text = self.text or "Packs"
        self.hint = self.hint or ", ".join(list(dict.fromkeys(pack.title for pack, _ in offers))[:3])

    def press(self) -> None:
        super().press()
        if not self.disabled and self.is_inside_tree:
            self.tree.get(Navigator).open(PACKS_PAGE)


class PackList(ListMenu):
    """A menu with a button for each level and campaign of the installed packs, above its own buttons."""

    def fill(self) -> None:
        scores = self.tree.get(Profile).scores
        for pack, offer in _offers(self):
            key = score_key(offer.key, self._variant(offer), pack.name)
            star = "★ " if scores.has_won(key) else ""
            play = functools.partial(self.tree.get(Navigator).play_pack, pack.name, offer.key)
            self.offer(offer.title, f"{star}{scores.high_score(key) or '–'}", pack.credit, play)
            reached = min(scores.record(score_key(offer.key, pack=pack.name)) + 1, offer.stages)
            if reached > 1:
                chosen = scores.upgrades(score_key(offer.key, pack=pack.name))
                go_on = functools.partial(play, {"stage": reached, "chosen": chosen})
                self.offer(offer.title, f"from stage {reached}", pack.credit, go_on)

    def _variant(self, offer: PackLevel) -> str:
        game = self.tree.get(Content).catalog.get(offer.game)
        settings = self.tree.get(Profile).settings
        fixed = self.tree.get(Navigator).option
        taken = (each for each in game.options if each.name in offer.options.split())
        values = {each.name: (fixed(each.name), settings.option_in(game, each)) for each in taken}
        return game.variant(
            {name: saved if given is None else given for name, (given, saved) in values.items()}
        )
