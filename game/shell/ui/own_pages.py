"""Which scene is a game's menu, pause, result or options."""

from engine.assets.folders import SCENE_SUFFIXES
from game.shell.manifest import Game
from game.shell.run.content import Content


def own_page(content: Content, game: Game, page: str) -> str:
    """`GAME/PAGE` if the game has it, or else the one that any game can use."""
    if content.folders.find("scenes", f"{game.name}/{page}", *SCENE_SUFFIXES):
        return f"{game.name}/{page}"
    if page == "options" and not any(option.values for option in game.options):
        return "ui/options"
    return f"ui/game/{page}"
