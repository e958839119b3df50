"""The games of this project, whatever others are installed."""

from itertools import chain

from game import Content, barrage, haunt, invaders
from game.shell.manifest import SHELL_ACTIONS

MANIFESTS = (invaders.GAME, barrage.GAME, haunt.GAME)
GAMES = tuple(game.name for game in MANIFESTS)
CAMPAIGNS = {
    "invaders": "campaigns/invaders_arcade",
    "barrage": "campaigns/barrage_arcade",
    "haunt": "campaigns/haunt_nights",
}
ACTIONS = {action.name: action for action in chain(*(game.actions for game in MANIFESTS), SHELL_ACTIONS)}


def shipped_content() -> Content:
    return Content(plugins=MANIFESTS, installed=False)
