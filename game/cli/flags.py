"""The flags that games declare: one for each of their options."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from engine import ContentError, Node, PackedScene
from engine.assets.folders import SCENE_SUFFIXES
from engine.core.properties import properties_of
from engine.scenes.document import Document
from game.shell.catalog import Catalog
from game.shell.manifest import Game, Option
from game.shell.run.campaign.campaign import plan_of
from game.shell.run.content import Content, trust_shipped_campaigns
from game.shell.run.players import takes_two
from game.shell.run.run import as_level, game_of, played_scene

INSTALLED = Catalog()
CAMPAIGN_FLAGS = ("stage", "endless", "ship")


def owners_of(name: str) -> list[tuple[Game, Option]]:
    options = ((game, option) for game in INSTALLED.games.values() for option in game.options)
    return [(game, option) for game, option in options if option.name == name and option.has_flag]


def game_flags(command: Callable[..., Any]) -> Callable[..., Any]:
    names = (option.name for game in INSTALLED.games.values() for option in game.options if option.has_flag)
    for name in reversed(dict.fromkeys(names)):
        text = " ".join(_describe(game, option) for game, option in owners_of(name))
        command = click.option(flag_of(name), name, type=int, metavar="N", help=text)(command)
    return command


class ShipOption(click.Option):
    """`--ship`. The campaigns are read for its choices only when the help is shown."""

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        folders = INSTALLED.folders
        listed = []
        for name in folders.names("campaigns", *SCENE_SUFFIXES):
            path = folders.find("campaigns", name, *SCENE_SUFFIXES)
            if path and (ships := _ships_in(path)):
                listed.append(f"{name}: {', '.join(ships)}.")
        self.help = " ".join(["Fly this ship of a campaign, earned or not.", *listed])
        return super().get_help_record(ctx)


def _ships_in(path: Path) -> list[str]:
    """Read from the text alone, since loading a campaign loads all its stages."""
    try:
        return list(YAML(typ="safe", pure=True).load(path)["ships"])
    except (OSError, YAMLError, ValueError, KeyError, TypeError):
        return []


def flag_of(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _describe(game: Game, option: Option) -> str:
    values = f" ({_choices(option)})" if option.values else ""
    return f"{game.title}: {option.title.lower()}{values}. {option.hint}".strip()


def _choices(option: Option) -> str:
    shown = ((int(value), title) for value, title in option.values.items())
    return ", ".join(title if title.startswith(f"{value} ") else f"{value} {title}" for value, title in shown)


def given_flags(**flags: Any) -> dict[str, Any]:
    return {name: value for name, value in flags.items() if value is not None}


def level_options(content: Content, level: str | Path, given: dict[str, Any]) -> dict[str, Any]:
    """Convert flags to properties of a level's root. A flag that does not apply is a usage error."""
    if not given:
        return {}
    packed = content.library.load(level)
    declared = {option.name: option for option in game_of(content, level).options}
    own = _campaign_options(packed, given)
    if plan_of(packed):
        # An option with no values, such as the starting phase, applies only to a single level.
        declared = {name: option for name, option in declared.items() if option.values}
    options = {
        name: _value_of(content, played_scene(packed), declared.get(name), name, value)
        for name, value in given.items()
        if name not in (*CAMPAIGN_FLAGS, "players")
    }
    options.update(own)
    if "players" in given and takes_two(as_level(packed, {})):
        options["players"] = given["players"]
    elif given.get("players", 1) > 1:
        names = " or ".join(_campaigns_for_two(content)) or "one that has `most_players: 2`"
        raise click.UsageError(f"this level is for one player; for two, name {names}.")
    for flaw in packed.instantiate(**(own if plan_of(packed) else options)).flaws():
        is_own = flaw.node is None and not flaw.is_warning
        if is_own and flaw.where and flaw.where[0] in options:
            raise click.BadParameter(f"{flaw.message}.", param_hint=flag_of(str(flaw.where[0])))
    return options


def _campaigns_for_two(content: Content) -> Iterator[str]:
    trust_shipped_campaigns(content)
    for name in content.folders.names("campaigns", *SCENE_SUFFIXES):
        with contextlib.suppress(ContentError):
            if takes_two(as_level(content.library.load(f"campaigns/{name}"), {})):
                yield name


def _campaign_options(packed: PackedScene[Node], given: dict[str, Any]) -> dict[str, Any]:
    for name in CAMPAIGN_FLAGS:
        if name in given and not plan_of(packed):
            raise click.UsageError(f"{flag_of(name)} is for a campaign; name one as the TARGET.")
    options: dict[str, Any] = {name: given[name] for name in ("stage", "ship") if name in given}
    if "ship" in given and not packed.properties.get("ships"):
        raise click.UsageError("this campaign has no ships; leave out --ship.")
    if "endless" in given:
        if (campaign := plan_of(packed)) and campaign.endless is None:
            raise click.UsageError("this campaign has no endless part; leave out --endless.")
        options["bots_go_on"] = True
    return options


def _value_of(
    content: Content, packed: PackedScene[Node], option: Option | None, name: str, value: int
) -> int:
    field = properties_of(packed.kind).get(name)
    if option is None or field is None:
        games = " and ".join(game.title for game, _ in owners_of(name))
        raise click.UsageError(f"{flag_of(name)} is for {games}; this level has no {name}.")
    if option.values:
        if value not in option.values:
            raise click.BadParameter(f"choose from {_choices(option)}.", param_hint=flag_of(name))
        return next(each for each in option.values if each == value)
    written = Document(str(value), flag_of(name)).root
    assert written is not None
    try:
        converted: int = content.library.converter.convert(written, field.type)
    except ContentError as problem:
        raise click.BadParameter(f"{problem.mistakes[0].message}.", param_hint=flag_of(name)) from None
    return converted
