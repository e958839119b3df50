"""The commands that make, install and remove packs, and packs' levels as targets."""

import os
from pathlib import Path

import click

from engine import suggest
from engine.core.terminal import print_error
from game.cli.options import FILE, check_output
from game.shell.run.content import Content
from game.shell.saves.packs import Pack, Packs
from game.shell.saves.profile import user_folder


def installed_packs() -> Packs:
    return Packs(user_folder(), lambda notice: print_error(notice))


def pack_target(target: str, content: Content) -> tuple[Pack, str] | None:
    """The pack and the level that `NAME/LEVEL` means, unless a file or a level has that name."""
    name, _, level = target.partition("/")
    if not level or os.path.exists(target) or target in content.folders.names("levels", ".yaml", ".yml"):
        return None
    pack = installed_packs().get(name)
    if pack is None:
        return None
    for offer in reversed(pack.offers):
        if level in (offer.name, offer.key):
            return pack, offer.key
    advice = suggest(level, [offer.name for offer in pack.offers])
    raise click.BadParameter(f"the pack {pack.name} has no level {level!r}{advice}", param_hint="TARGET")


def _list_offers(pack: Pack) -> None:
    for offer in pack.offers:
        click.echo(f"  {pack.name}/{offer.name}")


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
        for warning in sorted(content.library.warnings):
            print_error(warning)
    made = make_pack(folder, output, title, author)
    for name in made.left_out:
        print_error(f"Note: {name} is left out, as a pack holds only scenes, tunables and assets.")
    count = len(made.files)
    click.echo(f"Wrote {made.pack.credit} to {output}: {count} file{'s' * (count != 1)}, with")
    _list_offers(made.pack)


@click.command()
@click.argument("file", type=FILE)
def install(file: Path) -> None:
    """Put a pack's levels and campaigns in the menus, in place of its earlier version."""
    from game.shell.packs import installing

    installed = installing.install(file, installed_packs(), Content())
    click.echo(installed.summary)
    click.echo("Choose Packs in the menu, or `invaders play` one of")
    _list_offers(installed.pack)


@click.command()
@click.argument("name")
def uninstall(name: str) -> None:
    """Remove a pack. Its scores and replays stay."""
    from game.shell.packs import installing

    try:
        installing.uninstall(name, installed_packs())
    except LookupError as problem:
        raise click.ClickException(str(problem)) from None
    click.echo(f"Removed {name}. Its scores are kept.")
