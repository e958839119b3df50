"""The games of this project, whatever others are installed."""

from game import Content, barrage, haunt, invaders
from game.shell.manifest import PAUSE

MANIFESTS = (invaders.GAME, barrage.GAME, haunt.GAME)
GAMES = tuple(game.name for game in MANIFESTS)
CAMPAIGNS = {
    "invaders": "campaigns/invaders_arcade",
    "barrage": "campaigns/barrage_arcade",
    "haunt": "campaigns/haunt_nights",
}
ACTIONS = {action.name: action for game in MANIFESTS for action in game.actions} | {PAUSE.name: PAUSE}


def shipped_content() -> Content:
    return Content(plugins=MANIFESTS, installed=False)
