"""Runs without a window: one with its events, or many with their spread."""

import contextlib
import functools
import json
import multiprocessing
import signal
import statistics
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from multiprocessing.pool import IMapIterator
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from engine import TICKS_PER_SECOND
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.content import Content
from game.shell.run.run import Run
from game.shell.run.script import Player
from game.shell.run.trace import Trace
from game.shell.run.workers import own_code_first, usable_cores

Files = tuple[Path | None, Path | None, tuple[str, ...]]
"""What `Content` is made from: the data folder, the tunables file and the `--set` values."""
T = TypeVar("T")
MAX_WORKERS = 60
"""Windows can wait on no more processes."""


class Simulation(NamedTuple):
    level: str | Path
    options: dict[str, int]
    player: Player
    seconds: float
    events: bool
    trace: tuple[str, ...] | None = None
    """The nodes whose signals are printed. With none listed, all; with None, no trace."""


class RunResult(NamedTuple):
    seed: int
    result: str
    reason: str
    score: int
    seconds: float
    stage: int = 0
    """The last stage of a campaign that it reached."""
    cleared: int = 0


def play_one(content: Content, plan: Simulation, seed: int, write: Callable[[str], object]) -> Run:
    tick = 0

    def on_event(name: str, fields: dict[str, Any]) -> None:
        write(json.dumps({"t": round(tick / TICKS_PER_SECOND, 4), "event": name, **fields}))

    trace = None if plan.trace is None else Trace(plan.trace, on_event)
    run = Run(content, plan.level, seed, plan.options, on_event if plan.events else None, trace)
    while not run.is_over and tick < round(plan.seconds * TICKS_PER_SECOND):
        tick += 1
        run.step(plan.player(run))
    if trace is not None:
        trace.warn_of_silence(run.level)
    if plan.events:
        on_event(
            "end",
            {"result": run.level.result, "score": run.level.score, "state": run.checksum(), "seed": seed},
        )
    return run


def result_of(run: Run) -> RunResult:
    level = run.level
    outcome = RunResult(run.tree.seed, level.result, level.reason, level.score, run.tree.time)
    if not isinstance(level, Campaign):
        return outcome
    is_cleared = run.stage is None or run.stage.result == "won"
    return outcome._replace(stage=level.number, cleared=level.number - (not is_cleared))


_content_of = functools.cache(Content)


def _work(files: Files, plan: Simulation, seed: int) -> tuple[RunResult, list[str]]:
    lines: list[str] = []
    return result_of(play_one(_content_of(*files), plan, seed, lines.append)), lines


def play_many(files: Files, plan: Simulation, seeds: Sequence[int]) -> Generator[tuple[RunResult, list[str]]]:
    """Play on all cores, and yield each seed's result and event lines, in order."""
    count = min(usable_cores(), len(seeds), MAX_WORKERS)
    # Python drops a KeyboardInterrupt that comes while it forks, so Ctrl+C waits until the pool is made.
    interrupts = []
    handler = signal.signal(signal.SIGINT, lambda number, _frame: interrupts.append(number))
    try:
        with own_code_first():
            # Workers leave Ctrl+C to this process, which stops them all in mid-run.
            pool = multiprocessing.Pool(count, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    finally:
        signal.signal(signal.SIGINT, handler)
    with pool:
        if interrupts:
            signal.raise_signal(signal.SIGINT)
        workers = multiprocessing.active_children()
        results = pool.imap(functools.partial(_work, files, plan), seeds)
        for _ in seeds:
            yield _next_result(results, workers)


def _next_result(results: "IMapIterator[T]", workers: Sequence[BaseProcess]) -> T:
    """A pool alone would wait for ever for the run of a worker that has died."""
    while all(worker.is_alive() for worker in workers):
        with contextlib.suppress(multiprocessing.TimeoutError):
            return results.next(timeout=1)
    raise ChildProcessError("a process that was playing runs ended early, perhaps for lack of memory")


def describe(outcome: RunResult) -> str:
    stage = f", stage {outcome.stage}" if outcome.stage else ""
    line = (
        f"{outcome.result} after {outcome.seconds:.1f} s{stage}, score {outcome.score}, seed {outcome.seed}"
    )
    return f"{line}\n{outcome.reason}" if outcome.reason else line


def summarise(outcomes: Sequence[RunResult]) -> str:
    total = len(outcomes)
    lines = [f"{total} runs, seeds {outcomes[0].seed} to {outcomes[-1].seed}"]
    for result in ("won", "lost", "running"):
        ended = [each for each in outcomes if each.result == result]
        lines.append(f"{result:<8}{len(ended):>8}{len(ended) / total:>8.0%}")
        for reason, count in Counter(each.reason for each in ended if each.reason).most_common():
            seed = next(each.seed for each in ended if each.reason == reason)
            lines.append(f"{'':<8}{count:>8}  {reason} (as on seed {seed})")
    lines += [
        "",
        f"{'':<8}" + "".join(f"{name:>9}" for name in ("min", "25%", "median", "75%", "max", "mean")),
    ]
    for name, digits in (("score", 0), ("seconds", 1)):
        values = sorted(getattr(each, name) for each in outcomes)
        quartiles = statistics.quantiles(values, method="inclusive") if total > 1 else values * 3
        figures = (values[0], *quartiles, values[-1], statistics.fmean(values))
        lines.append(f"{name:<8}" + "".join(f"{figure:>9.{digits}f}" for figure in figures))
    if furthest := max(each.stage for each in outcomes):
        lines += ["", f"{'stage':<8}{'reached':>9}{'cleared':>9}"]
        for stage in range(1, furthest + 1):
            reached = sum(each.stage >= stage for each in outcomes)
            cleared = sum(each.cleared >= stage for each in outcomes)
            lines.append(f"{stage:<8}{reached:>9}{cleared:>9}")
    return "\n".join(lines)
