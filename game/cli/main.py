"""The `invaders` command, and the subcommands that play."""

import contextlib
import datetime
import errno
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from engine import ContentError, DisplayError
from engine.assets.files import write_atomically
from engine.core.terminal import print_error, printable
from game.cli import authoring
from game.cli.flags import INSTALLED, given_flags, owners_of
from game.cli.loading import load_daily, load_run, load_target, open_content
from game.cli.options import (
    FILE,
    MAX_SECONDS,
    Seconds,
    data_option,
    game_name,
    player_options,
    record_option,
    run_options,
)
from game.cli.packs import install, uninstall
from game.cli.players import choose_player
from game.cli.window import NO_STUDIO, add_workshop, is_studio_missing, open_app
from game.shell.launch import Launch
from game.shell.run.content import own_page
from game.shell.run.daily import seed_of
from game.shell.run.playback import replay_run, verify_replay
from game.shell.run.run import fresh_seed
from game.shell.run.simulation import Files, Simulation, describe, play_many, play_one, result_of, summarise
from game.shell.run.workers import default_seconds
from game.shell.saves.replay import CHECKS_NODES, Replay

HELP = f"""Arcade games, and the tools to make your own.

With no command, opens the main menu. GAME is one of: {", ".join(INSTALLED.games)}.
TARGET is a GAME, the name of a level or a campaign, the path of its file, or PACK/LEVEL.
"""


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            # Escape characters that the terminal cannot encode, instead of crashing.
            getattr(stream, "reconfigure", dict)(errors="backslashreplace")
        try:
            result = super().invoke(ctx)
            # Flush while a failure can still be handled. With no console, print does nothing.
            print(end="", flush=True)
            return result
        except (ContentError, DisplayError) as problem:
            print_error(problem)
        except ModuleNotFoundError as problem:
            if not is_studio_missing(problem):
                raise
            print_error(f"Error: {NO_STUDIO}")
        except click.ClickException as problem:
            if printable(problem) == str(problem):
                raise
            print_error(f"Error: {problem.format_message()}")
            raise SystemExit(problem.exit_code) from None
        except OSError as problem:
            if _is_closed_pipe(problem):
                # The reader has closed the pipe, as `| head` does. Discard what is still buffered.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            else:
                print_error(f"{problem.filename or 'invaders'}: {problem.strerror or problem}")
        raise SystemExit(1)


def _is_closed_pipe(problem: OSError) -> bool:
    """Windows reports a closed pipe as an invalid argument with no file name."""
    is_invalid = problem.errno == errno.EINVAL and problem.filename is None
    return isinstance(problem, BrokenPipeError) or (sys.platform == "win32" and is_invalid)


@click.group(
    help=HELP,
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="invaders")
@run_options
@click.pass_context
def main(ctx: click.Context, /, **options: Any) -> None:
    if ctx.invoked_subcommand is None:
        ctx.invoke(play, target=None, **options)
    elif any(value not in (None, ()) for value in options.values()):
        raise click.UsageError(f"put the options after `{ctx.invoked_subcommand}`.")


@main.command()
@click.argument("target")
@run_options
@click.option("--watch", is_flag=True, help="Show each saved scene, tunable, sprite or sound at once.")
@record_option
def play(target: str | None, seed: int | None, watch: bool, record: Path | None, **options: Any) -> None:
    """Open a game's menu, or a level directly."""
    if day := options.pop("daily"):
        daily = load_daily(target or INSTALLED.home.name, day, seed=seed, **options)
        with open_app(daily.content, Launch(record_to=record)) as app:
            if watch:
                add_workshop(app).watch()
            app.go_to_game(daily.game.name)
            app.play_daily(daily.day)
        return
    files = (options.pop("data"), options.pop("tunables"), options.pop("settings"))
    given = given_flags(**options)
    # A game's flag with no target applies to that game's level, and the first menu still opens.
    first = next((game for name in given for game, _ in owners_of(name)), INSTALLED.home)
    game = INSTALLED.home if target is None else INSTALLED.games.get(game_name(target))
    level: str | Path | None = None
    chosen: dict[str, int] = {}
    if game and not files[0] and not given:
        # Open the menu without loading a level.
        content = open_content(*files)
    else:
        content, level, chosen = load_target(target or first.name, *files, **options)
    if game and not content.catalog.is_playable(game.name):
        game = content.catalog.home if target is None else sys.exit(1)
    if game:
        content.library.load(own_page(content, game, "menu"))
    in_pack = content.pack
    # These apply to this run only. Other options also apply to runs started from the menus.
    once = ("stage", "ship", "players")
    start: dict[str, Any] = {name: chosen.pop(name) for name in once if name in chosen}
    with open_app(open_content(*files) if in_pack else content, Launch(seed, chosen, record)) as app:
        if watch:
            add_workshop(app).watch(*([level] if isinstance(level, Path) else []))
        if game:
            app.go_to_game(game.name)
        elif in_pack:
            app.play_pack(in_pack, str(level), start)
        elif level:
            app.play(level, start)


@main.command()
@click.argument("target")
@run_options
@player_options
@click.option(
    "--seconds",
    type=Seconds(0, MAX_SECONDS),
    help="Stop a run that is still going.  [default: 300; for a campaign, 600 a stage]",
)
@click.option("--events", is_flag=True, help="Print each event as a line of JSON.")
@click.option("--trace", is_flag=True, help="Print each signal as a line of JSON.")
@click.option(
    "--trace-node",
    metavar="NODE",
    multiple=True,
    help="Trace only this node and those below it: a path, a name or a group.",
)
@click.option(
    "--runs",
    type=click.IntRange(1, 1_000_000),
    help="Play this many seeds, or days, on all cores, and sum up.",
)
@record_option
def simulate(
    target: str,
    seed: int | None,
    bot: bool,
    skill: str | None,
    inputs: Path | None,
    seconds: float | None,
    events: bool,
    trace: bool,
    trace_node: tuple[str, ...],
    runs: int | None,
    record: Path | None,
    **options: Any,
) -> None:
    """Play without window, sound or saves, until won, lost or out of time."""
    if record and runs and runs > 1:
        raise click.UsageError("--record keeps one run; leave out --runs.")
    content, level, chosen, seed = load_run(target, seed, **options)
    seconds = default_seconds(content, level, chosen) if seconds is None else seconds
    player = choose_player(bot, skill, inputs, content, level)
    plan = Simulation(level, chosen, player, seconds, events, trace_node if trace or trace_node else None)
    seed = fresh_seed() if seed is None else seed
    if runs is None or record:
        run = play_one(content, plan, seed, print)
        if record is not None:
            write_atomically(record, run.recording())
        if not events:
            click.echo(printable(describe(result_of(run))), err=plan.trace is not None)
    else:
        data = content.folders.data[0] if content.pack else options["data"]
        seeds = _seeds_of_days(options["daily"], runs) if options["daily"] else range(seed, seed + runs)
        _simulate_many((data, options["tunables"], options["settings"]), plan, seeds)


def _seeds_of_days(first: datetime.date, count: int) -> list[int]:
    days = range(first.toordinal(), min(first.toordinal() + count, datetime.date.max.toordinal() + 1))
    return [seed_of(datetime.date.fromordinal(day)) for day in days]


def _simulate_many(files: Files, plan: Simulation, seeds: Sequence[int]) -> None:
    results = []
    runs = play_many(files, plan, seeds)
    label = f"Playing {len(seeds)} runs"
    bar = click.progressbar(runs, len(seeds), label, show_pos=True, file=sys.stderr)
    with contextlib.closing(runs), bar:
        for result, lines in bar:
            results.append(result)
            for line in lines:
                print(line)
    click.echo(printable(summarise(results)), err=plan.events or plan.trace is not None)


@main.command()
@click.argument("file", type=FILE)
@click.option(
    "--verify", is_flag=True, help="Check it without a window, and name the first tick that differs."
)
@data_option
def replay(file: Path, verify: bool, data: Path | None) -> None:
    """Show a recorded run."""
    content = open_content(data)
    recorded = Replay.load(file)
    if verify:
        run = verify_replay(file, content)
        outcome = f"{recorded.ticks} ticks, {recorded.result}, score {recorded.score}"
        click.echo(printable(f"{file}: verified: {outcome}."))
        if recorded.format < CHECKS_NODES and not (run.stage or run.level).checked_state():
            print_error("Note: a replay this old records only the score, the result and the random numbers.")
    else:
        # Report its mistakes before a window opens.
        replay_run(content, recorded, str(file))
        with open_app(content) as app:
            app.view(recorded, str(file))


for command in (install, uninstall, *authoring.COMMANDS):
    main.add_command(command)
