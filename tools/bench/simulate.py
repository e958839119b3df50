"""How many times faster than real time a game runs without a window."""

import time

from game import Content, Run
from tools.bench.timing import Figures

LONGEST_RUN = 180


def measure(game: str) -> Figures:
    content = Content()
    return {"bot_x": multiple(Run(content, game, 1), True), "idle_x": multiple(Run(content, game, 1), False)}


def multiple(run: Run, has_bot: bool) -> float:
    start = time.perf_counter()
    while not run.is_over and run.tree.time < LONGEST_RUN:
        run.step(run.bot_actions() if has_bot else ())
    return run.tree.time / (time.perf_counter() - start)
