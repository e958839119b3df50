"""The commands that install and remove packs, and packs' levels as targets."""

import os
from pathlib import Path

import click

from engine import suggest
from engine.core.terminal import print_error
from game.cli.options import FILE
from game.shell.packs import installing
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


def list_offers(pack: Pack) -> None:
    for offer in pack.offers:
        click.echo(f"  {pack.name}/{offer.name}")


@click.command()
@click.argument("file", type=FILE)
def install(file: Path) -> None:
    """Put a pack's levels and campaigns in the menus, in place of its earlier version."""
    installed = installing.install(file, installed_packs(), Content())
    click.echo(installed.summary)
    click.echo("Choose Packs in the menu, or `invaders play` one of")
    list_offers(installed.pack)


@click.command()
@click.argument("name")
def uninstall(name: str) -> None:
    """Remove a pack. Its scores and replays stay."""
    try:
        installing.uninstall(name, installed_packs())
    except LookupError as problem:
        raise click.ClickException(str(problem)) from None
    click.echo(f"Removed {name}. Its scores are kept.")
