"""Loads the content and the level that a command's options name."""

import sys
from pathlib import Path
from typing import Any

import click

from engine.core.terminal import print_error
from engine.scenes.errors import Mistakes
from game.cli.flags import given_flags, level_options
from game.cli.options import level_of, warn_of_unused_folders
from game.cli.packs import pack_target
from game.shell.run.content import Content, content_of_pack


def open_content(data: Path | None, tunables: Path | None = None, settings: tuple[str, ...] = ()) -> Content:
    """Notices about plug-ins that no window has shown are printed when the command ends."""
    content = Content(data, tunables, settings)

    def tell() -> None:
        while content.catalog.notices:
            print_error(content.catalog.notices.popleft())

    click.get_current_context().call_on_close(tell)
    return content


def print_warnings(content: Content) -> None:
    for warning in sorted(content.library.warnings):
        print_error(warning)


def load_target(
    target: str, data: Path | None, tunables: Path | None, settings: tuple[str, ...], **given: Any
) -> tuple[Content, str | Path, dict[str, int]]:
    """Return the content, the level and its options. Mistakes in tunables and level are raised together."""
    content = open_content(data, tunables, settings)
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
    print_warnings(content)
    return content, level, level_options(content, level, given_flags(**given))
