"""The commands for making games. Each imports `game.studio` when it runs, as playing must not load it."""

import importlib.util
import sys
from pathlib import Path
from typing import Any

import click

from engine.core.terminal import print_error, printable
from game.cli.loading import load_run, open_content, print_warnings
from game.cli.options import (
    FILE,
    MAX_SECONDS,
    Seconds,
    check_output,
    content_options,
    game_name,
    level_of,
    player_options,
    run_options,
    warn_of_unused_folders,
)
from game.cli.packs import list_offers
from game.cli.players import choose_player
from game.shell.run.content import Content
from game.shell.run.run import Run

EXTRA = {"imgui_bundle": "imgui-bundle", "OpenGL": "PyOpenGL"}


@click.command()
@click.argument("target", required=False)
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The folder for your own files, which need not exist yet.",
)
def edit(target: str | None, data: Path | None) -> None:
    """Open the editor. TARGET may also be a scene."""
    if getattr(sys, "frozen", False):
        raise click.ClickException("this download has no editor; in the project's source, run `make edit`")
    if not all(map(importlib.util.find_spec, EXTRA)):
        python = _quoted(sys.executable)
        raise click.ClickException(f"the editor needs: {python} -m pip install {' '.join(EXTRA.values())}")
    from game.studio.editor.model import Editor
    from game.studio.editor.new_files import folder_for

    editor = Editor(data or folder_for(Path(target) if target else None))
    if target is not None:
        is_scene = target.removeprefix("scenes/") in editor.scene_names("scenes")
        is_level = target in editor.scene_names("levels")
        editor.open(editor.path_of(target if is_scene and not is_level else level_of(target, editor.content)))
    for notice in editor.content.catalog.notices:
        print_error(notice)
    from game.studio.editor.ui.main import run

    run(editor)


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path), metavar="DIR")
@click.option("-o", "--output", type=FILE, required=True, callback=check_output, help="The file to write.")
@click.option("--title", help="Its name in menus.  [default: as last time, or from DIR]")
@click.option("--author", help="Who made it.  [default: as last time]")
def pack(folder: Path, output: Path, title: str | None, author: str | None) -> None:
    """Check a folder of your own, and write what differs from the shipped data as one file."""
    from game.studio.checking import check_all
    from game.studio.packing import make_pack

    content = Content(folder)
    try:
        check_all(content, (), is_data=False)
    finally:
        print_warnings(content)
    made = make_pack(folder, output, title, author)
    for name in made.left_out:
        print_error(f"Note: {name} is left out, as a pack holds only scenes, tunables and assets.")
    click.echo(f"Wrote {made.pack.credit} to {output}: {_files(len(made.files))}, with")
    list_offers(made.pack)


@click.command()
@click.argument("paths", nargs=-1, type=FILE, metavar="[PATH]...")
@content_options
def check(
    paths: tuple[Path, ...], data: Path | None, tunables: Path | None, settings: tuple[str, ...]
) -> None:
    """Report every mistake in scenes, levels and tunables. With no path, in all of them."""
    from game.studio.checking import check_all, is_data_folder

    is_data = data is None and len(paths) == 1 and is_data_folder(paths[0])
    content = open_content(paths[0] if is_data else data, tunables, settings)
    warn_of_unused_folders(content, data, *paths)
    try:
        count = check_all(content, () if is_data else paths, is_data)
    finally:
        print_warnings(content)
    if content.catalog.notices and not paths and data is None:
        raise click.ClickException(f"a plug-in does not load, so it is not checked. {_files(count)} pass.")
    click.echo(f"No mistakes in {_files(count)}.")


@click.command()
@click.argument("target")
@click.option("-o", "--output", type=FILE, required=True, callback=check_output, help="A .png or .gif file.")
@click.option("--at", type=Seconds(0, MAX_SECONDS), help="When to look.  [default: 1; for a GIF, 0]")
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
    from game.studio.screenshots import write_screenshot

    is_gif = output.suffix.lower() == ".gif"
    if not is_gif and output.suffix.lower() != ".png":
        raise click.BadParameter("the name must end in .png or .gif.", param_hint="-o")
    if seconds is not None and not is_gif:
        raise click.UsageError("--seconds is the length of a GIF; for a PNG, use --at.")
    content, level, chosen, seed = load_run(target, seed, **options)
    player = choose_player(bot, skill, inputs, content, level)
    start = float(not is_gif) if at is None else at
    length = (seconds or 5) if is_gif else None
    write_screenshot(Run(content, level, seed, chosen), content.folders, player, output, start, length, scale)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
def init(folder: Path) -> None:
    """Copy the data to DIR, to edit and play with --data DIR. Never overwrites a file."""
    from game.studio.copying import copy_data

    content = open_content(None)
    written, kept = copy_data(content, folder)
    rest = f", and kept the {kept} that were there" if kept else ""
    click.echo(f"Wrote {_files(written)} to {folder}{rest}.")
    level = folder / "levels" / f"{content.catalog.home.name}.yaml"
    click.echo(f"Next: invaders play {_quoted(level)} --data {_quoted(folder)} --watch")


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
def new(folder: Path) -> None:
    """Write a small game of your own, named after DIR, to install and change. Never overwrites a file."""
    from game.studio.new_game import write_game

    name = write_game(open_content(None), folder)
    click.echo(f"Wrote the game `{name}` to {folder}. Next:")
    click.echo(f"  {_quoted(sys.executable)} -m pip install --editable {_quoted(folder.absolute())}")
    click.echo(f"  invaders play {name} --watch")


@click.command("app")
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


@click.command()
@click.argument("game", required=False)
@click.option("--pack", type=FILE, help="Make this pack a game of its own.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    default="dist/web",
    show_default=True,
    metavar="DIR",
    help="The site's folder, or a file that ends in .zip.",
)
def web(game: str | None, pack: Path | None, output: Path) -> None:
    """Build a static site that plays in a browser: the collection, your own GAME alone, or a pack."""
    from game.studio.web.build import build_site

    click.echo("Building the site. The first build downloads Pyodide, and takes a minute or two.")
    site = build_site(output, game and game_name(game), pack)
    sizes = f"{site.size / 1e6:.1f} MB, of which {site.first_size / 1e6:.1f} come before the menu"
    click.echo(printable(f"Wrote {site.title} to {output}: {sizes}."))
    if output.is_dir():
        click.echo(f"To try it: {_quoted(sys.executable)} -m http.server -b 127.0.0.1 -d {_quoted(output)}")


@click.command()
def schema() -> None:
    """Print the JSON Schema of scenes, levels and tunables."""
    from game.studio.copying import schema_text

    click.echo(schema_text(open_content(None)), nl=False)


def _files(count: int) -> str:
    return "1 file" if count == 1 else f"{count} files"


def _quoted(path: Path | str) -> str:
    """Quote a path that has spaces. Double quotes work in every system's shell."""
    return f'"{path}"' if " " in str(path) else str(path)


COMMANDS = (check, screenshot, edit, init, new, pack, build_app, web, schema)
