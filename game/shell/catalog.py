"""The games that are installed, and the node types, actions and options that they bring."""

import contextlib
import functools
import importlib
import inspect
import os
import pkgutil
import traceback
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple

import attrs

import engine
from engine import Folders, Node
from engine.tools import SCENE_SUFFIXES, Scopes
from game.shell.manifest import SHELL_ACTIONS, SHIPPED, Action, Addon, Game, Option, Plugin
from game.shell.options import OPTIONS

ENTRY_POINTS = "invaders.games"
SHELL = "shell"
NO_GAME = Game(
    name=SHELL, title="Games", nodes="game.shell.nodes", data=SHIPPED / "data", assets=SHIPPED / "assets"
)
"""Holds what the games share. It is also the game of any scene that belongs to none."""
TAKEN_NAMES = (SHELL, "ui", "format")
TAKEN_FLAGS = (
    "at", "bot", "daily", "data", "endless", "events", "help", "inputs", "output", "players", "record",
    "runs", "scale", "seconds", "seed", "set", "settings", "skill", "stage", "target", "tunables",
    "version", "watch",
)  # fmt: skip
INTERNAL_MODULES = ("attr.", "contextlib", "engine.", "game.shell.", "importlib", "pkgutil")


Kinds = Mapping[str, type[Node]]


class Binding(NamedTuple):
    """An action, and the name that its keys are saved under."""

    key: str
    action: Action
    player: int = 1


class Setting(NamedTuple):
    """An option, and the name that its value is saved under."""

    key: str
    option: Option


class Catalog(Scopes):
    """A plug-in that fails leaves one notice, and is left out from then on."""

    def __init__(self, extra: Iterable[Game | Addon] = (), installed: bool = True) -> None:
        self.notices: deque[str] = deque()
        self.games: dict[str, Game] = {}
        self.failed: list[Plugin] = []
        self._addons: list[Addon] = []
        self._kinds: dict[str, Kinds] = {}
        found: dict[Plugin, str] = dict.fromkeys(extra, "given")
        for point in _entry_points() if installed else ():
            with self._loading(point.name):
                plugin = point.load()
                if not isinstance(plugin, Game | Addon):
                    raise TypeError(f"{point.value} is not a Game or an Addon")
                found.setdefault(plugin, point.name)
        games = [each for each in found if isinstance(each, Game)]
        # The shipped games come first, so that no other can take their names.
        for game in sorted(games, key=lambda each: not _is_shipped(each)):
            with self._loading(found[game]):
                self._add_game(game)
        self.games = dict(sorted(self.games.items(), key=lambda item: (item[1].order, item[0])))
        for addon in (each for each in found if isinstance(each, Addon)):
            with self._loading(found[addon]):
                if addon.game not in self.games:
                    raise LookupError(f"it adds to the game `{addon.game}`, which is not installed")
                self._addons.append(addon)
        self._labels = found

    def _add_game(self, game: Game) -> None:
        if game.name in (*self.games, *TAKEN_NAMES):
            raise ValueError(f"the name `{game.name}` is taken")
        for option in game.options:
            if option.name in OPTIONS or (option.has_flag and option.name in TAKEN_FLAGS):
                raise ValueError(f"the option name `{option.name}` is taken")
        if game.data is not None and not game.data.is_dir():
            raise FileNotFoundError(f"there is no data folder {game.data}")
        self.games[game.name] = game

    @contextlib.contextmanager
    def _loading(self, label: str, plugin: Plugin | None = None) -> Iterator[None]:
        try:
            yield
        # A module that calls sys.exit must not end the other games.
        except (Exception, SystemExit) as cause:
            self.notices.append(f"The plug-in `{label}` is left out. {_describe(cause)}")
            self.failed += [plugin] if plugin else []
            if isinstance(plugin, Game):
                self.games.pop(plugin.name, None)

    @property
    def home(self) -> Game:
        """The game whose menu is the first screen."""
        return next(iter(self.games.values()), NO_GAME)

    @functools.cached_property
    def plugins(self) -> list[Game | Addon]:
        """In order of priority: a later one cannot hide the files of an earlier one."""
        return [NO_GAME, *self.games.values(), *self._addons]

    @property
    def folders(self) -> Folders:
        data = dict.fromkeys(each.data for each in self.plugins if each.data)
        assets = dict.fromkeys(each.assets for each in self.plugins if each.assets)
        return Folders(data, assets)

    def get(self, name: str) -> Game:
        return self.games.get(name, NO_GAME)

    def is_playable(self, name: str) -> bool:
        """Whether a game is installed. For a plug-in, this imports its nodes to see that they load."""
        if not _is_shipped(self.get(name)):
            self.kinds(name)
        return name in self.games

    def tuned_games(self) -> tuple[Game, ...]:
        """The games whose tunables can be imported."""
        for game in tuple(self.games.values()):
            with self._loading(self._labels[game], game):
                if game.tunables and not attrs.has(resolve(game.tunables)):
                    raise TypeError("`tunables` must be an attrs class; add @attrs.frozen to it")
        return tuple(self.games.values())

    def bot_of(self, game: Game) -> Any:
        return resolve(game.bot)

    def bot_takes_skill(self, game: Game) -> bool:
        return len(inspect.signature(self.bot_of(game)).parameters.keys() - {"player"}) >= 2

    def bot_problem(self, game: Game) -> str:
        """Why a game's bot cannot be loaded, or empty text."""
        try:
            if game.bot and not hasattr(self.bot_of(game), "decide"):
                raise TypeError("it has no `decide` method")
        except (Exception, SystemExit) as cause:
            return f"The bot of {game.title} cannot be loaded. {_describe(cause)}"
        return ""

    # Node types

    def names(self) -> list[str]:
        return [SHELL, *self.games]

    def kinds(self, scope: str) -> Kinds:
        if scope == SHELL:
            return _shell_kinds()
        if scope not in self._kinds and scope in self.names():
            self._kinds[scope] = {}
            kinds: dict[str, type[Node]] = {}
            for plugin in (self.get(scope), *(each for each in self._addons if each.game == scope)):
                with self._loading(self._labels.get(plugin, scope), plugin):
                    own = _kinds_of(plugin)
                    if taken := [name for name in own if kinds.get(name, own[name]) is not own[name]]:
                        raise ValueError(f"`{scope}` has a node type `{taken[0]}` already")
                    kinds.update(own)
            self._kinds[scope] = kinds
        return self._kinds.get(scope, {})

    def own_kind(self, scope: str, name: str) -> type[Node] | None:
        """A shipped game hides no general type, so a menu of those need not wait for its nodes."""
        is_general = name in engine.__all__ or name in self.kinds(SHELL)
        has_addons = any(each.game == scope for each in self._addons)
        if is_general and _is_shipped(self.get(scope)) and not has_addons:
            return None
        return super().own_kind(scope, name)

    def of_scene(self, key: str) -> str:
        """A scene's game: the one that its folder or level is named after, or the plug-in that has it."""
        folder, _, name = key.partition("/")
        if (first := name.partition("/")[0]) in self.games and (folder == "levels" or first != name):
            return first
        for plugin in self.plugins:
            if plugin.data and any(os.path.isfile(plugin.data / f"{key}{each}") for each in SCENE_SUFFIXES):
                owner = plugin.game if isinstance(plugin, Addon) else plugin.name
                return "" if plugin is NO_GAME else owner
        return ""

    def of_kind(self, kind: type) -> str:
        """The game that declares a node type. It must be loaded already, so no other is imported."""
        owners = (name for name, kinds in self._kinds.items() if name != SHELL and kind in kinds.values())
        return next(owners, "")

    # Actions and options. A name means that game's own, or else that of the first game that has one.

    def own_actions(self, game: Game) -> dict[str, Binding]:
        first = {each.name: Binding(_key(game, each), each) for each in (*game.actions, *SHELL_ACTIONS)}
        return first | {each.name: Binding(_key(game, each), each, 2) for each in game.second_actions}

    def actions(self, game: Game) -> dict[str, Binding]:
        found: dict[str, Binding] = {}
        for each in self.games.values():
            found.update(
                {name: binding for name, binding in self.own_actions(each).items() if name not in found}
            )
        found.update(self.own_actions(game))
        for action in SHELL_ACTIONS:
            found[action.name] = found.pop(action.name)
        return found

    def options(self, game: Game) -> dict[str, Setting]:
        """The shell's options, and every game's saved options."""
        found = {name: Setting(name, option) for name, option in OPTIONS.items()}
        for each in (game, *self.games.values()):
            for option in each.options:
                if option.values:
                    found.setdefault(option.name, Setting(_key(each, option), option))
        return found

    def words_for(self, noun: str) -> list[str] | None:
        words = {
            "an action": list(self.actions(NO_GAME)),
            "an action of play": [
                name for name, each in self.actions(NO_GAME).items() if each.action not in SHELL_ACTIONS
            ],
            "an option": list(self.options(NO_GAME)),
        }
        return words.get(noun)


@functools.cache
def _entry_points() -> list[metadata.EntryPoint]:
    return sorted(metadata.entry_points(group=ENTRY_POINTS), key=lambda point: point.name)


@functools.cache
def _shell_kinds() -> Kinds:
    return _kinds_of(NO_GAME)


def resolve(declared: str | type | None) -> Any:
    """Import a class that is declared as `module:Class`."""
    return pkgutil.resolve_name(declared) if isinstance(declared, str) else declared


def own_folders(plugins: Iterable[Plugin]) -> list[Path]:
    """The data folders of those that have one of their own."""
    return [each.data for each in plugins if each.data and each.data != NO_GAME.data]


def _is_shipped(game: Game) -> bool:
    return game.data == NO_GAME.data


def _key(game: Game, declared: Action | Option) -> str:
    return declared.name if declared.shared else f"{game.name}.{declared.name}"


def _kinds_of(plugin: Plugin) -> Kinds:
    """A plug-in's node types: those in its module's `__all__`, or else the public ones defined there."""
    if isinstance(plugin.nodes, str):
        module = importlib.import_module(plugin.nodes)
        own = (name for name, each in vars(module).items() if getattr(each, "__module__", "") == plugin.nodes)
        members = (
            getattr(module, name) for name in getattr(module, "__all__", own) if not name.startswith("_")
        )
        return {each.__name__: each for each in members if isinstance(each, type) and issubclass(each, Node)}
    for each in plugin.nodes:
        if not (isinstance(each, type) and issubclass(each, Node)):
            raise TypeError(f"`nodes` holds {each!r}, which is not a subclass of Node")
    return {each.__name__: each for each in plugin.nodes}


def _describe(cause: BaseException) -> str:
    """An error's text, with the last line of the plug-in's own code that ran."""
    place = ""
    for frame, line in traceback.walk_tb(cause.__traceback__):
        if not frame.f_globals.get("__name__", "").startswith(INTERNAL_MODULES):
            place = f" ({frame.f_code.co_filename}:{line})"
    return f"{type(cause).__name__}: {cause}{place}"
