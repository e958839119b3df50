"""Who plays when nobody is at the keys: nobody, the bot, or a script."""

from collections.abc import Callable
from pathlib import Path

import attrs
import click

from engine import TICK, NonNegative, Positive, prop, required
from engine.core.tree import TICKS_PER_SECOND
from engine.scenes import scalars
from engine.scenes.document import Document, Mapping, Sequence
from engine.scenes.errors import Location, Mistakes, error
from game.shell.actions import PlayAction
from game.shell.content import Content
from game.shell.run import Run

Player = Callable[[Run], tuple[str, ...]]
EXAMPLE = "a list of steps such as `- {at: 0.5, hold: [left, fire], seconds: 2}`"


@attrs.frozen
class Step:
    at: NonNegative = required("Seconds from the start.")
    hold: tuple[PlayAction, ...] = required("The actions to hold.")
    seconds: Positive = prop(TICK, "For how long; by default, one tick.")


class Script:
    def __init__(self, steps: tuple[Step, ...]) -> None:
        self._spans = []
        for step in sorted(steps, key=lambda step: step.at):
            start = round(step.at * TICKS_PER_SECOND)
            self._spans.append((start, start + max(1, round(step.seconds * TICKS_PER_SECOND)), step.hold))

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
        script = Script(content.library.converter.convert(steps, tuple[Step, ...]))
    mistakes.raise_any()
    return script


def choose_player(bot: bool, inputs: Path | None, content: Content) -> Player:
    if bot and inputs:
        raise click.UsageError("choose --bot or --inputs, not both.")
    return Run.bot_actions if bot else read_script(inputs, content) if inputs else Script(())
