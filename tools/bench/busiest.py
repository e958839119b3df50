"""Finds the busiest five seconds of each stage of a campaign, for `frames` to measure. It needs no window.

python -m tools.bench.busiest haunt_nights
"""

import itertools
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from engine import TICKS_PER_SECOND
from engine.backend.batch import Batch
from game import Content, Run
from game.shell.run.campaign import order
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.campaign.parts import Route, Stage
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


def starts_of(campaign: Campaign) -> list[dict[str, Any]]:
    """The options of a run that starts at each stage, on every way of every route."""
    routes = [list(part.ways) for part in campaign.parts if isinstance(part, Route)]
    starts: dict[int, dict[str, Any]] = {}
    for ways in itertools.product(*routes):
        stages = [part for part in order.along(campaign.parts, ways) if isinstance(part, Stage)]
        for number, stage in enumerate(stages, 1):
            chosen = {"chosen": tuple(order.WAY + way for way in ways)} if ways else {}
            starts.setdefault(id(stage), {"stage": number, **chosen})
    return list(starts.values())


def main(name: str) -> None:
    content = Content()
    batch = Batch(content.folders)
    campaign = Run(content, f"campaigns/{name}").level
    assert isinstance(campaign, Campaign)
    for options in starts_of(campaign):
        costs = costs_by_second(Run(content, f"campaigns/{name}", 1, options), batch)
        starts = range(max(1, len(costs) - SPAN + 1))
        cost, start = max((statistics.mean(costs[start : start + SPAN]), start) for start in starts)
        print(f"{options}: {cost:.2f} ms from second {start} of {len(costs)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
