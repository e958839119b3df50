"""Picks the player's actions that are passed to a run."""

from collections.abc import Iterable

from engine import MENU_BINDINGS
from engine.tools import split_strength
from game.shell.manifest import SHELL_ACTIONS
from game.shell.run.run import Run
from game.shell.saves.settings import Settings

SHELL_ONLY = tuple(action.name for action in SHELL_ACTIONS)


def actions_for(run: Run, settings: Settings, held: Iterable[str]) -> list[str]:
    """The options that are switched on, and the held actions that belong to play."""
    stage = run.stage
    actions = [name for name in (stage or run.level).switches if settings.option(name)]
    for action in dict.fromkeys(held):
        name = split_strength(action)[0]
        # A campaign's cards also take the menu actions.
        if (name in settings.actions or (stage is None and name in MENU_BINDINGS)) and name not in SHELL_ONLY:
            actions.append(action)
    return actions
