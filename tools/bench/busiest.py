"""Finds the busiest five seconds of each stage of a campaign, for `frames` to measure. It needs no window.

python -m tools.bench.busiest haunt_nights
"""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

from engine import TICKS_PER_SECOND
from engine.backend.batch import Batch
from game import Content, Run
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.skill import SKILLS

SPAN = 5
LONGEST_STAGE = 300


def cpu_ms(call: Callable[[], object]) -> float:
    start = time.process_time()
    call()
    return (time.process_time() - start) * 1000


def costs_by_second(run: Run, batch: Batch) -> list[float]:
    """A tick and a draw, in each second of the expert's play of the stage that the run starts at."""
    while (stage := run.stage) is None:
        run.step(run.idle_actions())
    costs: list[float] = []
    while stage.result == "running" and len(costs) < LONGEST_STAGE:
        ticks = [
            cpu_ms(partial(run.step, run.bot_actions(SKILLS["expert"]))) for _ in range(TICKS_PER_SECOND)
        ]
        # The second draw finds its sprites read and its texts packed, as most frames do.
        draws = [cpu_ms(partial(batch.collect, run.tree)) for _ in range(2)]
        costs.append(statistics.median(ticks) + draws[-1])
    return costs


def main(name: str) -> None:
    content = Content()
    batch = Batch(content.folders)
    campaign = Run(content, f"campaigns/{name}").level
    assert isinstance(campaign, Campaign)
    for stage in range(1, campaign.stage_count + 1):
        costs = costs_by_second(Run(content, f"campaigns/{name}", 1, {"stage": stage}), batch)
        starts = range(max(1, len(costs) - SPAN + 1))
        cost, start = max((statistics.mean(costs[start : start + SPAN]), start) for start in starts)
        print(f"stage {stage}: {cost:.2f} ms from second {start} of {len(costs)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
