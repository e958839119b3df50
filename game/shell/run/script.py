"""Input scripts: timed actions in YAML, which `--inputs` plays."""

import bisect
from collections import defaultdict, deque
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, NamedTuple

import attrs

from engine import TICK, TICKS_PER_SECOND, NonNegative, Positive, Range, Vec2, prop, required, with_strength
from engine.tools import Location, Mapping, Mistakes, Vocabulary, error, scalars
from game.shell.run.content import Content
from game.shell.run.mouse import mouse_at
from game.shell.run.run import Run

PlayAction = Annotated[str, Vocabulary("an action of play")]
Player = Callable[[Run], tuple[str, ...]]
"""Gives the actions to hold on the next tick."""
EXAMPLE = "a list of steps such as `- {at: 0.5, hold: [left, fire], seconds: 2}`"


@attrs.frozen
class ScriptStep:
    at: NonNegative = required("Seconds from the start.")
    hold: tuple[PlayAction, ...] = required("The actions to hold.")
    seconds: Positive = prop(TICK, "For how long; by default, one tick.")
    mouse: Vec2 | None = prop(None, "A place in the world to put the mouse, where it then stays.")
    strength: Annotated[float, Range(above=0, most=1)] = prop(1.0, "How hard, as a stick leans; in eighths.")

    @property
    def ticks(self) -> tuple[int, int]:
        """The first on which it holds, and the first on which it no longer does."""
        start = round(self.at * TICKS_PER_SECOND)
        return start, start + max(1, round(self.seconds * TICKS_PER_SECOND))


class _Hold(NamedTuple):
    order: tuple[int, int]
    """Of its step by time, and of its action in that step."""
    end: int


class Script:
    """What is held is worked out once for each tick on which it changes."""

    def __init__(self, steps: tuple[ScriptStep, ...]) -> None:
        self.uses_mouse = any(step.mouse is not None for step in steps)
        waiting = deque(enumerate(sorted(steps, key=lambda step: step.at)))
        self._changes = sorted({tick for step in steps for tick in step.ticks})
        self._held: list[tuple[str, ...]] = [()]
        holds: defaultdict[str, deque[_Hold]] = defaultdict(deque)
        places: list[tuple[str, int]] = []
        for tick in self._changes:
            while waiting and waiting[0][1].ticks[0] == tick:
                number, step = waiting.popleft()
                end = step.ticks[1]
                for index, action in enumerate(step.hold):
                    holds[with_strength(action, step.strength)].append(_Hold((number, index), end))
                if step.mouse is not None:
                    places.append((mouse_at(step.mouse), end))
            for queue in holds.values():
                while queue and queue[0].end <= tick:
                    queue.popleft()
            while places and places[-1][1] <= tick:
                places.pop()
            actions = sorted((action for action in holds if holds[action]), key=lambda each: holds[each][0])
            self._held.append((*actions, *(place for place, _ in places[-1:])))

    def __call__(self, run: Run) -> tuple[str, ...]:
        return self._held[bisect.bisect_right(self._changes, run.tree.ticks)]


def read_script(path: Path, content: Content) -> Script:
    document = content.library.document(path)
    mistakes = Mistakes()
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
