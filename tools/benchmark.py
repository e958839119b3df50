"""Measures the engine beside its peers. docs/performance.md describes each work.

python tools/benchmark.py --table --beside DIR                the table of docs/performance.md
python tools/benchmark.py                                     everything, as medians of runs taken in turn
python tools/benchmark.py storm --only engine --bullets N     one run, as one line of JSON
python tools/benchmark.py windowless window --beside DIR      also with the engine and games of a checkout
"""

import importlib
import importlib.util
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import click

sys.path[0] = str(Path(__file__).resolve().parent.parent)

import tools  # noqa: F401

# Set by `--beside`. The benchmarks stay ours, as `tools` is imported already.
if CHECKOUT := os.environ.get("BENCHMARK_CHECKOUT"):
    sys.path[0] = CHECKOUT

# When it draws nothing, Mesa's driver thread crashes on writes into a buffer. Software GL has no such thread.
os.environ.setdefault("GALLIUM_THREAD", "0")

from engine import DisplayError
from tools.bench.chart import storm_chart
from tools.bench.table import CAMPAIGNS, GAMES, Job, jobs, markdown
from tools.bench.timing import Figures

STORMS = ("storm", "turned")
RECORDED = ("window", "windowless")
WORKS = {
    **dict.fromkeys(STORMS, ("engine", "pygame", "arcade", "arcade-shader", "pyglet")),
    "bursting": ("engine",),
    "crowd": ("engine", "pygame", "arcade", "engine-x10"),
    "animated": ("engine", "engine-loop", "arcade"),
    "tick": ("engine",),
    "sprites": ("engine", "pyglet"),
    "launch": ("engine", "pyglet", "arcade"),
    "frames": GAMES,
    "campaigns": tuple(CAMPAIGNS),
    "window": tuple(CAMPAIGNS),
    "windowless": GAMES,
    "start": tuple(name + pace for name in (*GAMES, *CAMPAIGNS) for pace in ("", "-hasty")),
    "delay": ("60hz", "no-vsync"),
    "simulate": GAMES,
    "seek": GAMES,
    "idle": ("menu", "paused", "minimised"),
    "web": ("start", *CAMPAIGNS),
    "paths": ("engine",),
    "editor": ("longest-file", "most-nodes", "ten-times", "idle"),
    "many": ("particles", "lamps", "glyphs", "volleys"),
}
"""Each is a module of tools/bench, whose `measure` takes one of these subjects."""
PACKAGES = {"pygame": "pygame", "arcade": "arcade", "arcade-shader": "arcade"}
"""The subjects that need a package which is not a dependency."""
FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


@click.command()
@click.argument("works", nargs=-1, type=click.Choice(list(WORKS)))
@click.option("--only", metavar="SUBJECT", help="Measure one subject once, and print one line of JSON.")
@click.option("--table", is_flag=True, help="Print the table of docs/performance.md.")
@click.option("--bullets", default=10_000, type=click.IntRange(1, 1_000_000), help="The size of the storms.")
@click.option("--rounds", default=3, type=click.IntRange(1), help="Runs of each subject.")
@click.option("--chart", type=click.Path(path_type=Path), help="Draw the storms' figures in this SVG file.")
@click.option("--beside", type=FOLDER, help="Also measure this older checkout, in turn with ours.")
@click.option("--recordings", type=FOLDER, help="Keep the recorded runs in this folder, and use those there.")
def main(
    works: tuple[str, ...],
    only: str | None,
    table: bool,
    bullets: int,
    rounds: int,
    chart: Path | None,
    beside: Path | None,
    recordings: Path | None,
) -> None:
    """Measure some WORKS, or all of them."""
    context = click.get_current_context()
    recordings = recordings or Path(context.with_resource(tempfile.TemporaryDirectory()))
    options = ["--bullets", str(bullets), "--recordings", str(recordings)]
    if table:
        if works or only or chart:
            raise click.UsageError("--table chooses its own works, so it takes no work, --only or --chart")
        click.echo(measure_table(rounds, options, beside))
        return
    if only is not None:
        if beside is not None:
            raise click.UsageError("--beside compares whole works, so it does not go with --only")
        click.echo(json.dumps(measure_here(works, only, bullets, recordings)))
        return
    works = works or tuple(WORKS)
    if chart is not None and set(works).isdisjoint(STORMS):
        raise click.UsageError(f"--chart draws only these works: {', '.join(STORMS)}")
    storms = {}
    for work in works:
        runs = measure_in_turn(work, rounds, options, beside)
        click.secho(work, bold=True)
        for name in runs:
            click.echo(f"  {name:26}{with_range(runs[name])}")
        if work in STORMS:
            storms[work] = {name: median_of(runs[name]) for name in runs if name in WORKS[work]}
    if chart is not None:
        chart.write_text(storm_chart(storms), encoding="utf-8")


def measure_table(rounds: int, options: list[str], beside: Path | None) -> str:
    one_round = jobs(lambda job: is_installed(job.subject) and (beside is not None or not job.is_older))
    runs: dict[Job, list[Figures]] = {job: [] for job in one_round}
    with click.progressbar(one_round * rounds, label="Measuring", file=sys.stderr) as turns:
        for job in turns:
            checkout = beside if job.is_older else None
            runs[job].append(measure_apart(job.work, job.subject, options, checkout, job.is_free))
    return markdown({job: median_of(figures) for job, figures in runs.items()})


def measure_in_turn(
    work: str, rounds: int, options: list[str], beside: Path | None
) -> dict[str, list[Figures]]:
    subjects = [name for name in WORKS[work] if is_installed(name)]
    runs: dict[str, list[Figures]] = {}
    for _ in range(rounds):
        for name in subjects:
            # The older checkout goes first, to make the recordings that both can play.
            if beside is not None and name not in PACKAGES:
                runs.setdefault(f"{name}, beside", []).append(measure_apart(work, name, options, beside))
            runs.setdefault(name, []).append(measure_apart(work, name, options))
    return runs


def is_installed(subject: str) -> bool:
    if subject in PACKAGES and importlib.util.find_spec(PACKAGES[subject]) is None:
        click.echo(f"{subject} is not installed; `pip install '.[peers]'` adds it.", err=True)
        return False
    return True


def measure_here(works: tuple[str, ...], subject: str, bullets: int, recordings: Path) -> Figures:
    if len(works) != 1 or subject not in WORKS[works[0]]:
        choices = "; ".join(f"{work}: {', '.join(subjects)}" for work, subjects in WORKS.items())
        raise click.UsageError(f"--only takes one work and one of its subjects ({choices})")
    if not is_installed(subject):
        sys.exit(1)
    module = importlib.import_module(f"tools.bench.{works[0]}")
    arguments = [bullets] if works[0] in STORMS else [recordings] if works[0] in RECORDED else []
    try:
        figures = module.measure(subject, *arguments)
    except DisplayError as problem:
        sys.exit(str(problem))
    return {key: round(value, 3) for key, value in figures.items()}


def measure_apart(
    work: str, subject: str, options: list[str], checkout: Path | None = None, is_free: bool | None = None
) -> Figures:
    """In a process of its own, so that no subject warms or fills anything for another."""
    command = [sys.executable, __file__, work, "--only", subject, *options]
    environment = {**os.environ, "BENCHMARK_CHECKOUT": str(checkout or "")}
    # A player's copy has its bytecode.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    if is_free is not None:
        environment["GALLIUM_NOOP"] = str(is_free).lower()
        environment.setdefault("ALSOFT_DRIVERS", "null")
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False, env=environment)
    if result.returncode:
        sys.exit(f"{work} failed for {subject}")
    return dict(json.loads(result.stdout.splitlines()[-1]))


def with_range(runs: list[Figures]) -> str:
    """Each median, then the least and the most of the rounds, which show one that was disturbed."""
    parts = []
    for key, median in median_of(runs).items():
        least = min(run[key] for run in runs)
        most = max(run[key] for run in runs)
        parts.append(f"{key} {median:g}" + (f" ({least:g} to {most:g})" if least < most else ""))
    return "  ".join(parts)


def median_of(runs: list[Figures]) -> Figures:
    return {key: round(statistics.median(run[key] for run in runs), 3) for key in runs[0]}


if __name__ == "__main__":
    main()
