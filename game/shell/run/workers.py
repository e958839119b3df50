"""What `simulate` and the editor's balance share: how long a run may last, and how workers start."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from game.shell.run.campaign.campaign import plan_of
from game.shell.run.content import Content

LEVEL_SECONDS = 300
STAGE_SECONDS = 600
ENDLESS_SECONDS = 3600


def default_seconds(content: Content, level: str | Path, options: dict[str, int]) -> float:
    campaign = plan_of(content.library.load(level))
    if campaign is None:
        return LEVEL_SECONDS
    return STAGE_SECONDS * campaign.stage_count + (ENDLESS_SECONDS if options.get("bots_go_on") else 0)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextlib.contextmanager
def own_code_first() -> Iterator[None]:
    """Put this package first on the path, so that a spawned worker imports no other `game.py`."""
    sys.path.insert(0, str(Path(__file__).parents[3]))
    try:
        yield
    finally:
        del sys.path[0]
