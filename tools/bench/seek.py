"""Seeking in half an hour of a game that has been played once, and the memory that it takes."""

import gc
import random
import resource
import statistics
import tempfile
from pathlib import Path

from engine import TICKS_PER_SECOND
from game import Content, Run
from game.shell.run.timeline import Timeline
from tools.bench.busiest import cpu_ms
from tools.bench.timing import Figures
from tools.games import CAMPAIGNS

MINUTES = 30
SEEKS = 40
STEPS_BACK = 35
"""More than lie between two snapshots, so that the slowest is among them."""
PLACES = 5
UNBEATABLE = (
    "invaders.player.safety=3600",
    "invaders.enemies.drop=1",
    "barrage.ship.safety=3600",
    "haunt.fear.grace=3600",
)


def measure(game: str, minutes: float = MINUTES) -> Figures:
    """Times are of the processor. The snapshots hold the bot too, which a replay's do not."""
    with tempfile.TemporaryDirectory() as folder:
        run = endless_run(game, Path(folder))
        # As the window does, once it has loaded.
        gc.freeze()
        before = peak_mb()
        timeline = Timeline(run)
        while timeline.tick < minutes * 60 * TICKS_PER_SECOND:
            assert not run.is_over, f"the bot lost after {timeline.tick} ticks"
            timeline.step(run.bot_actions())
        rng = random.Random(1)
        seeks = [seek_ms(timeline, rng.randrange(timeline.end)) for _ in range(SEEKS)]
        steps = []
        for _ in range(PLACES):
            timeline.seek(rng.randrange(STEPS_BACK, timeline.end))
            steps += [seek_ms(timeline, timeline.tick - 1) for _ in range(STEPS_BACK)]
    assert timeline.differs_at is None
    assert not timeline.problem
    return {
        "seek_ms": statistics.median(seeks),
        "slowest_seek_ms": max(seeks),
        "step_back_ms": statistics.median(steps),
        "slowest_step_back_ms": max(steps),
        "more_mb": peak_mb() - before,
        "snapshots_mb": timeline.size / 1e6,
    }


def endless_run(game: str, folder: Path) -> Run:
    """The stages of the game's campaign, round and round."""
    names = Content().folders.names("levels", ".yaml")
    stages = [f"{{stage: {name}}}" for name in names if f"campaigns/{name}".startswith(f"{CAMPAIGNS[game]}/")]
    file = folder / "laps.yaml"
    laps = f"{{endless: {{parts: [{', '.join(stages)}]}}}}"
    file.write_text(f"type: Campaign\nbots_go_on: true\nparts: [{stages[0]}, {laps}]\n", encoding="utf-8")
    return Run(Content(settings=UNBEATABLE), file, 1)


def seek_ms(timeline: Timeline, tick: int) -> float:
    return cpu_ms(lambda: timeline.seek(tick))


def peak_mb() -> float:
    """Linux counts in kilobytes."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
