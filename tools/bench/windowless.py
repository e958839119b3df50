"""The mean processor time of a tick with no window, over half a minute of a recorded run."""

import time
from pathlib import Path

from tools.bench.frames import PLAYS
from tools.bench.recordings import check_ending, next_actions, recorded
from tools.bench.timing import Figures

SECONDS = 30


def measure(game: str, recordings: Path) -> Figures:
    run, replay = recorded(game, PLAYS[game]._replace(end=SECONDS), recordings)
    start = time.process_time()
    for _ in range(replay.ticks):
        run.step(next_actions(run, replay))
    seconds = time.process_time() - start
    check_ending(run, replay)
    return {"frame_ms": 1000 * seconds / replay.ticks}
