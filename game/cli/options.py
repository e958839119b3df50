"""Options and arguments that several commands share."""

import math
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from engine import suggest
from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES, same_name, shown
from engine.core.terminal import print_error
from game.cli.flags import ShipOption, game_flags
from game.shell.run.content import Content, scene_keys
from game.shell.run.skill import SKILLS
from game.shell.run.tunables import TUNABLES_FILES, tunables_files

F = TypeVar("F", bound=Callable[..., Any])
FILE = click.Path(path_type=Path, readable=False)
MAX_SECONDS = 1_000_000
DATA_PARTS = ("scenes", "assets", *TUNABLES_FILES)
KNOWN_NAMES = ("data", *SCENE_FOLDERS, *DATA_PARTS, "sprites", "sounds", "music", "fonts")


class Seconds(click.FloatRange):
    name = "seconds"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        seconds = super().convert(value, param, ctx)
        if not math.isfinite(seconds):
            self.fail(f"{value} is not a number of seconds.", param, ctx)
        return seconds


def _together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _check_settings(ctx: click.Context, param: click.Parameter, settings: tuple[str, ...]) -> tuple[str, ...]:
    for each in settings:
        if not each.partition("=")[0].strip() or "=" not in each or not each.isprintable():
            raise click.BadParameter(f"write KEY=VALUE, as in GAME.player.lives=5, not {each!r}.")
    return settings


def check_output(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
    """Validate an output path before the command does its work."""
    if path is not None and os.path.isdir(path):
        raise click.BadParameter(f"{path} is a folder; name a file.")
    if path is not None and not os.path.isdir(path.parent):
        raise click.BadParameter(f"there is no folder {path.parent}.")
    if path is not None and path.suffix.lower() in SCENE_SUFFIXES:
        raise click.BadParameter(f"{path} is named like a scene, so it is not overwritten.")
    return path


data_option = click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Your own data and assets, laid over the shipped ones.",
)
content_options = _together(
    data_option,
    click.option(
        "--tunables", type=FILE, metavar="FILE", help="Tunables that hold only the keys they change."
    ),
    click.option(
        "--set",
        "settings",
        multiple=True,
        metavar="KEY=VALUE",
        callback=_check_settings,
        help="Change one tunable.",
    ),
)
run_options = _together(
    click.option("--seed", type=int, metavar="N", help="The same seed and input give the same game."),
    content_options,
    click.option(
        "--daily",
        type=click.DateTime(["%Y-%m-%d"]),
        metavar="YYYY-MM-DD",
        help="With a game's name: that day's challenge.",
    ),
    click.option("--stage", type=click.IntRange(min=1), metavar="N", help="Start a campaign at this stage."),
    click.option("--ship", cls=ShipOption, metavar="NAME"),
    click.option(
        "--players",
        type=click.IntRange(1, 2),
        metavar="N",
        help="2 for two players, where a level takes two.",
    ),
    game_flags,
)
record_option = click.option(
    "--record", type=FILE, metavar="FILE", callback=check_output, help="Keep a replay here."
)
player_options = _together(
    click.option("--bot", is_flag=True, help="Let the game's bot play."),
    click.option(
        "--skill", type=click.Choice(list(SKILLS)), help="How well the bot plays; by default, expert."
    ),
    click.option("--endless", flag_value=1, type=int, default=None, help="Enter a campaign's endless part."),
    click.option("--inputs", type=FILE, metavar="FILE", help="Play a timed script of actions."),
)


def warn_of_unused_folders(content: Content, data: Path | None, *files: str | Path) -> None:
    """Warn of a missing or wrong `--data`, which would silently play the shipped files."""
    if data is not None:
        tunables = tunables_files(data)
        for path in sorted((*data.glob("*"), *data.glob("assets/*"))):
            right = path.name.lower()
            if right in KNOWN_NAMES and right not in os.listdir(path.parent) and path not in tunables:
                print_error(f"Note: {shown(path)} is not used; rename it to {right}")
        parts = (data / name for name in ("data", *SCENE_FOLDERS, *DATA_PARTS))
        if not any(map(os.path.exists, (*parts, *tunables))):
            print_error(f"Note: {data} has no levels/, scenes/, assets/ or tunables.yaml for --data to use.")
        return
    owners = (
        folder.parent
        for file in files
        if isinstance(file, Path) and os.path.exists(file)
        for folder in (Path(os.path.abspath(file)), *Path(os.path.abspath(file)).parents)
        if folder.name in SCENE_FOLDERS
    )
    for owner in dict.fromkeys(owners):
        is_shipped = any(owner.resolve() == each.resolve() for each in content.folders.data)
        if not is_shipped and any(os.path.exists(owner / name) for name in DATA_PARTS):
            name = shown(owner)
            print_error(f"Note: the scenes, assets and tunables in {name} are used only with --data {name}")


def game_name(target: str) -> str:
    """Convert a folder's name, such as `my-game`, to its game's name, `my_game`."""
    return target.lower().replace("-", "_").replace(" ", "_") if re.search("[- ]", target) else target


def level_of(target: str, content: Content) -> str | Path:
    """Resolve a TARGET: a game, the path of a level file, or the name of a level or a campaign."""
    names = content.folders.names("levels", *SCENE_SUFFIXES)
    games = content.catalog.games
    campaigns = content.folders.names("campaigns", *SCENE_SUFFIXES)
    if not os.path.exists(target):
        keys = scene_keys(content.folders, "levels", "campaigns")
        target = same_name(target, [*names, *campaigns, *keys]) or target
    if target.startswith("levels/") and not os.path.exists(target):
        target = target.removeprefix("levels/") if target.removeprefix("levels/") in names else target
    if target in games or (target in names and not os.path.isfile(target)):
        return f"levels/{target}"
    if game_name(target) in games and not os.path.isfile(target):
        return f"levels/{game_name(target)}"
    if target.removeprefix("campaigns/") in campaigns and not os.path.isfile(target):
        return f"campaigns/{target.removeprefix('campaigns/')}"
    if os.path.exists(target) or Path(target).suffix or os.sep in target:
        return Path(target)
    advice = suggest(target, dict.fromkeys([*games, *names, *campaigns]))
    raise click.BadParameter(f"{target!r} is not a game or a level file{advice}", param_hint="TARGET")
