import statistics
import time
from collections.abc import Callable

Figures = dict[str, float]
Call = Callable[[], object]
WARM_UP = 10
FRAMES = 60


def milliseconds(call: Call) -> float:
    start = time.perf_counter()
    call()
    return (time.perf_counter() - start) * 1000


def time_frames(step: Call, draw: Call) -> Figures:
    """The median step, and the median of step and drawing together."""
    frames = [(milliseconds(step), milliseconds(draw)) for _ in range(WARM_UP + FRAMES)][WARM_UP:]
    return {
        "step_ms": statistics.median(stepped for stepped, _ in frames),
        "frame_ms": statistics.median(map(sum, frames)),
    }


def time_in_turn(calls: dict[str, Call], rounds: int) -> Figures:
    """Taking turns spreads any other load on the machine evenly over the calls."""
    runs = [{name: milliseconds(call) for name, call in calls.items()} for _ in range(rounds)]
    return {name: statistics.median(run[name] for run in runs) for name in calls}


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
