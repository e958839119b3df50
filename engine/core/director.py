"""What behaviour in YAML asks of the game round it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import attrs

from engine.core.properties import Flaw, Positive, Range, Vocabulary, prop, required
from engine.core.terminal import print_error

if TYPE_CHECKING:
    from engine.core.node import Node


@attrs.frozen
class Boost:
    """A change to a tunable, within its range."""

    tunable: Annotated[str, Vocabulary("a tunable")] = required("Its key, as `--set` takes it.")
    times: Annotated[float, Range(0, 1000)] = prop(1.0, "Multiplies it.")
    plus: float = prop(0.0, "Is added to it, afterwards.")
    seconds: Positive | None = prop(None, "How long; by default, to the end. Taken again, it starts again.")

    def flaws(self) -> Iterator[Flaw]:
        """Refuse a boost that has no effect."""
        if self.times == 1 and not self.plus:
            yield Flaw("this boost changes nothing; give it `times` or `plus`")


class Director:
    """A tree has one as `tree.director`. This one keeps no score and has no tunables."""

    def __init__(self) -> None:
        self._said: set[str] = set()

    @property
    def difficulty(self) -> float:
        """What `per_difficulty` multiplies."""
        return 0.0

    def award(self, points: int) -> None:
        """Something worth points has been destroyed."""

    def boost(self, tunable: str, times: float, plus: float, seconds: float | None) -> None:
        """Change a tunable for a time, or for the run. An equal one that is timed starts again."""

    def supply(self) -> None:
        """Internal: called when the tree lacks a service, as the last chance to provide it."""

    def tick(self, delta: float) -> None:
        """Called at the start of each tick that is not paused."""

    def rewind(self) -> None:
        """The tree's time has started again."""

    def warn(self, node: "Node", message: str) -> None:
        """A limit has stopped something. Each message is given once, with the node's place in its scene."""
        origin = node.packed.origin if node.packed else None
        text = f"{origin.at if origin else node.node_path}: {message}"
        if text not in self._said:
            self._said.add(text)
            self.show_warning(text)

    def show_warning(self, text: str) -> None:
        """Print a warning on standard error. Override it to show it elsewhere."""
        print_error(text)
