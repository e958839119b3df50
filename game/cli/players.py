"""Chooses the input for a run with no keyboard: none, the bot or a script."""

import functools
from pathlib import Path

import click

from engine.scenes.errors import quoted
from game.shell.catalog import NO_GAME
from game.shell.manifest import Game
from game.shell.run.content import Content
from game.shell.run.mouse import NO_MOUSE
from game.shell.run.run import Run, game_of
from game.shell.run.script import Player, read_script
from game.shell.run.skill import SKILLS


def _check_bot(content: Content, game: Game, skill: str | None) -> None:
    if not game.bot and game is not NO_GAME:
        raise click.UsageError(f"{game.title} declares no bot; leave out --bot.")
    if problem := content.catalog.bot_problem(game):
        raise click.ClickException(problem)
    if skill and game.bot and not content.catalog.bot_takes_skill(game):
        raise click.UsageError(f"the bot of {game.title} takes no skill; leave out --skill.")


def choose_player(
    bot: bool, skill: str | None, inputs: Path | None, content: Content, level: str | Path
) -> Player:
    if bot and inputs:
        raise click.UsageError("choose --bot or --inputs, not both.")
    if skill and not bot:
        raise click.UsageError("--skill goes with --bot.")
    if bot:
        _check_bot(content, game_of(content, level), skill)
        return functools.partial(Run.bot_actions, skill=SKILLS[skill] if skill else None)
    if inputs is None:
        return Run.idle_actions
    script = read_script(inputs, content)
    if script.uses_mouse and not (game := game_of(content, level)).mouse:
        raise click.UsageError(f"{inputs} moves the mouse, but {NO_MOUSE.format(quoted(game.name))}.")
    return script
