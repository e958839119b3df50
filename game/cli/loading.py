"""Loads the content and the level that a command's options name."""

import datetime
import sys
from pathlib import Path
from typing import Any

import click

from engine.core.terminal import print_error
from engine.scenes.errors import Mistakes
from game.cli.flags import flag_of, given_flags, level_options
from game.cli.options import game_name, level_of, warn_of_unused_folders
from game.cli.packs import pack_target
from game.shell.run.content import Content, content_of_pack
from game.shell.run.daily import Daily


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
    _load(content, level)
    return content, level, level_options(content, level, given_flags(**given))


def load_daily(
    target: str,
    day: datetime.datetime,
    data: Path | None,
    tunables: Path | None,
    settings: tuple[str, ...],
    **given: Any,
) -> Daily:
    """The challenge that `--daily` names, with its level loaded."""
    for name in given_flags(**given):
        raise click.UsageError(f"a daily challenge is the same for everybody; leave out {flag_of(name)}.")
    content = open_content(data, tunables, settings)
    games = content.catalog.games
    if game_name(target) not in games:
        raise click.UsageError(f"--daily goes with a game's name; choose from {', '.join(games)}.")
    if not content.catalog.is_playable(game_name(target)):
        sys.exit(1)
    daily = Daily(content, games[game_name(target)], day.date())
    warn_of_unused_folders(content, data)
    _load(content, daily.level)
    return daily


def load_run(
    target: str, seed: int | None, daily: datetime.datetime | None, **options: Any
) -> tuple[Content, str | Path, dict[str, int], int | None]:
    """As `load_target`, with the seed. With `--daily`, all four are that day's."""
    if daily is None:
        return *load_target(target, **options), seed
    challenge = load_daily(target, daily, seed=seed, **options)
    return challenge.content, challenge.level, challenge.options, challenge.seed


def _load(content: Content, level: str | Path) -> None:
    mistakes = Mistakes()
    with mistakes:
        content.tunables  # noqa: B018
    with mistakes:
        content.library.load(level)
    mistakes.raise_any()
    print_warnings(content)
