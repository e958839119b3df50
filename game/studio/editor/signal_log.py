"""The signals of a playtest, as `simulate --trace` gives them."""

import bisect
from collections import Counter
from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

from engine import ZERO, Node, Node2D, Vec2
from engine.scenes.origin import Origin, origin_of
from game.shell.run.trace import Trace

MOST_OF_A_NAME = 5000
"""Later signals of one name are not kept, as some come in every tick from many nodes."""
tick_of = attrgetter("tick")


class Emission(NamedTuple):
    tick: int
    node: str
    """Its path in the level that is played."""
    signal: str
    arguments: dict[str, Any]
    place: Vec2
    """Where the node was, or its nearest ancestor that has a position."""
    origins: tuple[Origin, ...]
    """Where the node and its ancestors are written, the node first."""


class SignalLog:
    """A run's `on_signal`. A tick that is played again, as seeking does, is logged only once."""

    def __init__(self, clock: Callable[[], int]) -> None:
        self.emissions: list[Emission] = []
        self.counts: Counter[str] = Counter()
        self.last_tick = 0
        """Every tick up to this one has been logged."""
        self._clock = clock

    def __call__(self, node: Node, signal: str, fields: tuple[Any, ...]) -> None:
        tick = self._clock()
        if tick <= self.last_tick or self.counts[signal] >= MOST_OF_A_NAME:
            return

        def keep(event: str, line: dict[str, Any]) -> None:
            places = (each.global_position for each in node.lineage() if isinstance(each, Node2D))
            origins = tuple(filter(None, map(origin_of, node.lineage())))
            self.emissions.append(
                Emission(tick, line.pop("node"), line.pop("signal"), line, next(places, ZERO), origins)
            )
            self.counts[signal] += 1

        Trace((), keep)(node, signal, fields)

    def end_tick(self) -> None:
        self.last_tick = max(self.last_tick, self._clock())

    def drop_after(self, tick: int) -> None:
        kept = bisect.bisect_right(self.emissions, tick, key=tick_of)
        if kept < len(self.emissions):
            # A new list tells a view of the old one that it is out of date.
            self.emissions = self.emissions[:kept]
            self.counts = Counter(each.signal for each in self.emissions)
        self.last_tick = min(self.last_tick, tick)
