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
    # A campaign's cards also take the menu actions.
    known = (*settings.actions, *(MENU_BINDINGS if run.stage is None else ()))
    switches = [name for name in (run.stage or run.level).switches if settings.option(name)]
    names = {action: split_strength(action)[0] for action in held}
    return [*switches, *(each for each, name in names.items() if name in known and name not in SHELL_ONLY)]
