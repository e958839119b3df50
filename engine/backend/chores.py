"""Runs a tree's slow work a few steps a frame, so that the picture never stops for it."""

import time
from collections import deque
from collections.abc import Callable

from engine.backend.composer import Composer
from engine.core.output import Chore

SECONDS_A_FRAME = 0.012
"""No step begins after this much CPU time."""


def do_chores(chores: deque[Chore], renderer: Composer, clock: Callable[[], float] | None = None) -> None:
    """Advance the chores in order until this frame's time is used. A step may add or remove chores."""
    clock = clock or time.thread_time
    deadline = clock() + SECONDS_A_FRAME
    while chores and clock() < deadline:
        chore = chores[0]
        try:
            wanted = next(chore)
        except StopIteration:
            if chore in chores:
                chores.remove(chore)
        else:
            if isinstance(wanted, str):
                renderer.batch.atlas.read_ahead(wanted)
            elif wanted is not None:
                chores.appendleft(renderer.rehearse(wanted))
