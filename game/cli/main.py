"""The `invaders` command. Each command imports what it needs when it runs, so that a menu opens quickly."""

import errno
import gc
import importlib.util
import os
import sys
from pathlib import Path
from typing import Any

import click

from engine import ContentError, DisplayError
from engine.core.terminal import print_error, printable
from engine.scenes.errors import Mistakes
from game.cli.editing import edit
from game.cli.flags import INSTALLED, given_flags, level_options, owners_of
from game.cli.options import (
    FILE,
    Seconds,
    check_output,
    content_options,
    data_option,
    game_name,
    level_of,
    player_options,
    record_option,
    run_options,
    warn_of_unused_folders,
)
from game.cli.packs import install, pack, pack_target, uninstall
from game.shell.run.content import Content, content_of_pack
from game.shell.ui.own_pages import own_page

LONGEST_SECONDS = 1_000_000
HELP = f"""Arcade games, and the tools to make your own.

With no command, opens the main menu. GAME is one of: {", ".join(INSTALLED.games)}.
TARGET is a GAME, the name of a level or a campaign, the path of its file, or PACK/LEVEL.
"""


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            # A designer's accents must not crash a terminal that cannot show them.
            getattr(stream, "reconfigure", dict)(errors="backslashreplace")
        try:
            result = super().invoke(ctx)
            # Now, while a failure can still be handled. With no console, print does nothing.
            print(end="", flush=True)
            return result
        except (ContentError, DisplayError) as problem:
            print_error(problem)
        except click.ClickException as problem:
            if printable(problem) == str(problem):
                raise
            print_error(f"Error: {problem.format_message()}")
            raise SystemExit(problem.exit_code) from None
        except OSError as problem:
            if _is_closed_pipe(problem):
                # The reader has all that it wants, as with `| head`. What is still buffered goes nowhere.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            else:
                print_error(f"{problem.filename or 'invaders'}: {problem.strerror or problem}")
        raise SystemExit(1)


def _is_closed_pipe(problem: OSError) -> bool:
    """Windows reports one as an invalid argument, with no file name."""
    is_invalid = problem.errno == errno.EINVAL and problem.filename is None
    return isinstance(problem, BrokenPipeError) or (sys.platform == "win32" and is_invalid)


def _content(data: Path | None, tunables: Path | None = None, settings: tuple[str, ...] = ()) -> Content:
    """What no window has said about the plug-ins is said when the command ends."""
    content = Content(data, tunables, settings)

    def tell() -> None:
        while content.catalog.notices:
            print_error(content.catalog.notices.popleft())

    click.get_current_context().call_on_close(tell)
    return content


def _print_warnings(content: Content) -> None:
    for warning in sorted(content.library.warnings):
        print_error(warning)


def _load(
    target: str, data: Path | None, tunables: Path | None, settings: tuple[str, ...], **given: Any
) -> Any:
    """The content, the level and its options, or every mistake in tunables and level at once."""
    from game.studio.checking import warn_with_tunables

    content = _content(data, tunables, settings)
    mistakes = Mistakes()
    level: str | Path
    if found := pack_target(target, content):
        if data is not None:
            raise click.UsageError("a pack is played with its own files; leave out --data.")
        content = content_of_pack(content, found[0].name, found[0].folder, found[0].id)
        level = found[1]
    else:
        level = level_of(target, content)
    owner = content.catalog.of_scene(level) if isinstance(level, str) else ""
    if owner and not content.catalog.is_playable(owner):
        sys.exit(1)
    warn_of_unused_folders(content, data, level)
    with mistakes:
        content.tunables  # noqa: B018
    with mistakes:
        content.library.load(level)
    mistakes.raise_any()
    warn_with_tunables(content, level)
    _print_warnings(content)
    return content, level, level_options(content, level, given_flags(**given))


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
    # Nearly all that is made before the first tick stays in use, so collecting would only delay it.
    gc.disable()
    click.get_current_context().call_on_close(gc.enable)
    from game.cli.window import open_app
    from game.shell.app import Launch

    files = (options.pop("data"), options.pop("tunables"), options.pop("settings"))
    given = given_flags(**options)
    # A game's flag with no target means that game's level, under the first screen.
    first = next((game for name in given for game, _ in owners_of(name)), INSTALLED.home)
    game = INSTALLED.home if target is None else INSTALLED.games.get(game_name(target))
    if game and not files[0] and not given:
        # The menu need not wait for a level.
        content, level, chosen = _content(*files), None, {}
        if not watch:
            content.library.warn_with(lambda top: ())
    else:
        content, level, chosen = _load(target or first.name, *files, **options)
    if game and not content.catalog.is_playable(game.name):
        game = content.catalog.home if target is None else sys.exit(1)
    if game:
        content.library.load(own_page(content, game, "menu"))
    in_pack = content.pack
    # The stage is for this run alone. The other options hold for all that is started from the menus too.
    start = {"stage": chosen.pop("stage")} if "stage" in chosen else {}
    with open_app(_content(*files) if in_pack else content, Launch(seed, chosen, record)) as (app, workshop):
        app.tree.call_deferred(gc.enable)
        if watch:
            workshop.watch(*([level] if isinstance(level, Path) else []))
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
    type=Seconds(0, LONGEST_SECONDS),
    help="Stop a run that is still going.  [default: 300; for a campaign, 600 a stage]",
)
@click.option("--events", is_flag=True, help="Print each event as a line of JSON.")
@click.option(
    "--runs", type=click.IntRange(1, 1_000_000), help="Play this many seeds on all cores, and sum up."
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
    runs: int | None,
    record: Path | None,
    **options: Any,
) -> None:
    """Play without window, sound or saves, until won, lost or out of time."""
    from game.cli import simulation
    from game.cli.players import choose_player
    from game.shell.run.many import default_seconds
    from game.shell.run.run import fresh_seed

    if record and runs and runs > 1:
        raise click.UsageError("--record keeps one run; leave out --runs.")
    content, level, chosen = _load(target, **options)
    seconds = default_seconds(content, level, chosen) if seconds is None else seconds
    plan = simulation.Plan(level, chosen, choose_player(bot, skill, inputs, content, level), seconds, events)
    seed = fresh_seed() if seed is None else seed
    if runs is None or record:
        simulation.run_one(content, plan, seed, record)
    else:
        data = content.folders.data[0] if content.pack else options["data"]
        files = (data, options["tunables"], options["settings"])
        simulation.run_many(files, plan, range(seed, seed + runs))


@main.command()
@click.argument("paths", nargs=-1, type=FILE, metavar="[PATH]...")
@content_options
def check(
    paths: tuple[Path, ...], data: Path | None, tunables: Path | None, settings: tuple[str, ...]
) -> None:
    """Report every mistake in scenes, levels and tunables. With no path, in all of them."""
    from game.studio.checking import check_all, is_data_folder

    is_data = data is None and len(paths) == 1 and is_data_folder(paths[0])
    content = _content(paths[0] if is_data else data, tunables, settings)
    warn_of_unused_folders(content, data, *paths)
    try:
        count = check_all(content, () if is_data else paths, is_data)
    finally:
        _print_warnings(content)
    click.echo(f"No mistakes in {count} file{'' if count == 1 else 's'}.")


@main.command()
@click.argument("target")
@click.option("-o", "--output", type=FILE, required=True, callback=check_output, help="A .png or .gif file.")
@click.option("--at", type=Seconds(0, LONGEST_SECONDS), help="When to look.  [default: 1; for a GIF, 0]")
@click.option("--seconds", type=Seconds(0, 60, min_open=True), help="The length of a GIF.  [default: 5]")
@click.option("--scale", type=click.IntRange(1, 4), default=1, show_default=True, help="Times 640x360.")
@run_options
@player_options
def screenshot(
    target: str,
    output: Path,
    at: float | None,
    seconds: float | None,
    scale: int,
    seed: int | None,
    bot: bool,
    skill: str | None,
    inputs: Path | None,
    **options: Any,
) -> None:
    """Write a PNG or a GIF of a level. Needs no display where EGL is present."""
    from game.cli.players import choose_player
    from game.cli.screenshots import write_screenshot
    from game.shell.run.run import Run

    is_gif = output.suffix.lower() == ".gif"
    if not is_gif and output.suffix.lower() != ".png":
        raise click.BadParameter("the name must end in .png or .gif.", param_hint="-o")
    if seconds is not None and not is_gif:
        raise click.UsageError("--seconds is the length of a GIF; for a PNG, use --at.")
    content, level, chosen = _load(target, **options)
    player, start = choose_player(bot, skill, inputs, content, level), float(not is_gif) if at is None else at
    length = (seconds or 5) if is_gif else None
    write_screenshot(Run(content, level, seed, chosen), content.folders, player, output, start, length, scale)


@main.command()
@click.argument("file", type=FILE)
@click.option(
    "--verify", is_flag=True, help="Check it without a window, and name the first tick that differs."
)
@data_option
def replay(file: Path, verify: bool, data: Path | None) -> None:
    """Show a recorded run."""
    from game.shell.run.run import first_difference, replay_run
    from game.shell.saves.replay import CHECKS_NODES, Replay

    content = _content(data)
    recorded = Replay.load(file)
    run = replay_run(content, recorded, str(file))
    if not verify:
        from game.cli.window import open_app

        with open_app(content) as (app, _):
            app.view(recorded, str(file))
    elif (tick := first_difference(run, recorded)) is None:
        outcome = f"{recorded.ticks} ticks, {recorded.result}, score {recorded.score}"
        click.echo(printable(f"{file}: verified: {outcome}."))
        if recorded.format < CHECKS_NODES and not (run.stage or run.level).checked_state():
            print_error("Note: a replay this old records only the score, the result and the random numbers.")
    else:
        good = max((each for each in recorded.checksums if each < tick), default=None)
        before = "it is the first check" if good is None else f"the check before, at {good}, matched"
        print_error(f"{file}:1:1: tick {tick} is the first that differs; {before}")
        sys.exit(1)


@main.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
def init(folder: Path) -> None:
    """Copy the data to DIR, to edit and play with --data DIR. Never overwrites a file."""
    from game.studio.copying import copy_data

    content = _content(None)
    written, kept = copy_data(content, folder)
    rest = f", and kept the {kept} that were there" if kept else ""
    click.echo(f"Wrote {written} file{'' if written == 1 else 's'} to {folder}{rest}.")
    level = folder / "levels" / f"{content.catalog.home.name}.yaml"
    click.echo(f"Next: invaders play {_quoted(level)} --data {_quoted(folder)} --watch")


@main.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
def new(folder: Path) -> None:
    """Write a small game of your own, named after DIR, to install and change. Never overwrites a file."""
    from game.studio.new_game import write_game

    name = write_game(_content(None), folder)
    click.echo(f"Wrote the game `{name}` to {folder}. Next:")
    click.echo(f"  {_quoted(sys.executable)} -m pip install --editable {_quoted(folder.absolute())}")
    click.echo(f"  invaders play {name} --watch")


@main.command("app")
@click.argument("game", required=False)
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    default="dist",
    show_default=True,
    help="The folder to put the app's folder in.",
)
def build_app(game: str | None, output: Path) -> None:
    """Build a folder that plays on this system with no Python: the collection, or your own GAME alone."""
    if importlib.util.find_spec("PyInstaller") is None:
        raise click.ClickException(f"this needs: {_quoted(sys.executable)} -m pip install pyinstaller")
    from game.studio.app.build import build, program_in, size_of
    from game.studio.app.plan import plan_for

    plan = plan_for(game and game_name(game))
    click.echo(f"Building {plan.title}, which takes a minute or two.")
    folder = build(plan, output)
    click.echo(f"Wrote {folder}, {size_of(folder) / 1e6:.0f} MB. Give it away whole.")
    click.echo(f"To play: {_quoted(program_in(folder))}")


def _quoted(path: Path | str) -> str:
    """Double quotes work in the shells of every system."""
    return f'"{path}"' if " " in str(path) else str(path)


for command in (edit, pack, install, uninstall):
    main.add_command(command)


@main.command()
def schema() -> None:
    """Print the JSON Schema of scenes, levels and tunables."""
    from game.studio.copying import schema_text

    click.echo(schema_text(_content(None)), nl=False)
