"""Runs a tree's slow work a few steps a frame, so that the picture never stops for it."""

import time
from collections import deque
from typing import TYPE_CHECKING

from engine.core.output import Chore

if TYPE_CHECKING:
    from engine.backend.renderer import Renderer

SECONDS_A_FRAME = 0.012
"""No step begins after this much CPU time."""


def do_chores(chores: deque[Chore], renderer: "Renderer") -> None:
    """Advance the chores in order until this frame's time is used. A step may add or remove chores."""
    deadline = time.thread_time() + SECONDS_A_FRAME
    while chores and time.thread_time() < deadline:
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
