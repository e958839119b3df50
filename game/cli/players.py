"""Who plays when nobody is at the keys: nobody, the bot, or a script."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import attrs
import click

from engine import TICK, TICKS_PER_SECOND, NonNegative, Positive, Vec2, prop, required
from engine.core.properties import Vocabulary
from engine.scenes import scalars
from engine.scenes.document import Document, Mapping, Sequence
from engine.scenes.errors import Location, Mistakes, error, quoted
from game.shell.catalog import NO_GAME
from game.shell.manifest import Game
from game.shell.run.content import Content
from game.shell.run.mouse import NO_MOUSE, mouse_at
from game.shell.run.run import Run, game_of
from game.shell.run.skill import SKILLS

PlayAction = Annotated[str, Vocabulary("an action of play")]
Player = Callable[[Run], tuple[str, ...]]
EXAMPLE = "a list of steps such as `- {at: 0.5, hold: [left, fire], seconds: 2}`"


@attrs.frozen
class ScriptStep:
    at: NonNegative = required("Seconds from the start.")
    hold: tuple[PlayAction, ...] = required("The actions to hold.")
    seconds: Positive = prop(TICK, "For how long; by default, one tick.")
    mouse: Vec2 | None = prop(None, "A place in the world to put the mouse, where it then stays.")


class Script:
    def __init__(self, steps: tuple[ScriptStep, ...]) -> None:
        self.uses_mouse = any(step.mouse is not None for step in steps)
        self._spans = []
        for step in sorted(steps, key=lambda step: step.at):
            start = round(step.at * TICKS_PER_SECOND)
            hold = step.hold if step.mouse is None else (*step.hold, mouse_at(step.mouse))
            self._spans.append((start, start + max(1, round(step.seconds * TICKS_PER_SECOND)), hold))

    def __call__(self, run: Run) -> tuple[str, ...]:
        tick = run.tree.ticks
        return tuple(
            dict.fromkeys(
                action for start, end, hold in self._spans if start <= tick < end for action in hold
            )
        )


def looks_like_script(document: Document) -> bool:
    steps = document.root
    return isinstance(steps, Sequence) and any(
        isinstance(step, Mapping) and "hold" in step.values for step in steps.items
    )


def read_script(path: Path, content: Content) -> Script:
    document, mistakes = content.library.document(path), Mistakes()
    if document.root is None:
        raise error(Location(document.shown), f"this script is empty; it needs {EXAMPLE}")
    steps = document.root
    if isinstance(steps, Mapping) and list(steps.values) == ["steps"]:
        steps = steps.values["steps"]
    mistakes.extend(document.mistakes.found)
    with mistakes:
        scalars.sequence(steps, EXAMPLE)
        script = Script(content.library.converter.convert(steps, tuple[ScriptStep, ...]))
    mistakes.raise_any()
    return script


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
